import { describeCorrection } from '../../engine/correcting.ts';
import { asDice } from '../../engine/dice.ts';
import { line } from '../../engine/lines.ts';
import { describeEdit } from '../../engine/map-editing.ts';
import { describeRecording } from '../../engine/past-results.ts';
import { nameOf, namesOf } from '../../engine/players.ts';
import { describeThrow } from '../../engine/roll-off.ts';
import type { Line } from '../../engine/rule-set.ts';
import type { Proposal } from '../../engine/state.ts';
import { capitalised, countOf, figure, listOf } from '../../engine/words.ts';
import { pointsOf } from './battle.ts';
import type { BattleEvent, OwnEvent } from './events.ts';
import type { Counters } from './field.ts';
import type { BattleTerms, Losses, State } from './state.ts';
import {
  ARMY_NAMES,
  EDGE_WORDS,
  planInWords,
  resultInWords,
  ROLES,
  SIDE_NAMES,
  TERRAIN_WORDS,
  type Side,
} from './words.ts';

function subject(side: Side): string {
  return capitalised(SIDE_NAMES[side]);
}

/** "8 to D11 and 4 to C10". */
function spread(counters: Counters, preposition: string): string {
  return listOf(Object.entries(counters).map(([square, count]) => `${count} ${preposition} ${square}`));
}

export function describe(event: OwnEvent, state: State): Line[] {
  switch (event.type) {
    case 'results-recorded':
      return describeRecording(state, event);
    case 'map-edited':
      return describeEdit(event);
    case 'joined':
      return line(
        `${event.player.name} joins ${SIDE_NAMES[event.player.side]}, with ${ARMY_NAMES[event.player.army]}.`,
        'G2',
      );
    case 'dropped-out':
      return line(`${nameOf(state, event.player)} has left the campaign.`, 'G2');
    case 'list-registered':
      return line(
        `${nameOf(state, event.player)} registers a list of ${countOf(event.list.length, 'detachment')}, worth ${countOf(pointsOf(event.list), 'point')}.`,
        'G3',
      );
    case 'service-recorded': {
      const { battles, experience, honours } = event.record;
      const record = `${countOf(battles, 'battle')}, experience ${experience}${honours === null ? '' : `, “${honours}”`}`;
      return line(`${nameOf(state, event.player)} writes up ${event.detachment.name}: ${record}.`, 'G32');
    }
    case 'map-made':
      return line(`A new map is ${event.how}.`, 'G5');
    case 'deployment-begun':
      return line('The sides begin to deploy.', 'G10');
    case 'deployed':
      return line(`${subject(event.side)} deploys ${spread(event.counters, 'on')}.`, 'G10');

    case 'turn-begun':
      return line(`Turn ${event.round} begins.`, null);
    case 'step-begun':
      return event.step === 'move' ? line('Nobody attacks, so the sides move again.', 'G12') : [];
    case 'initiative-rolled':
      return [
        ...event.throws.map((thrown) => describeThrow(state, thrown, 'G11')),
        ...line(`${capitalised(namesOf(state, event.order.slice(0, 1)))} has the initiative.`, 'G11'),
      ];
    case 'moved':
      return line(
        `${subject(event.side)} ${event.forced ? 'is cut off, and falls back' : 'moves'} from ${event.from}: ${spread(event.to, 'to')}.`,
        event.forced ? 'G17' : 'G13',
      );
    case 'passed':
      return line(`${subject(event.side)} does not ${event.step}.`, 'G12');
    case 'force-destroyed': {
      const loses = `${SIDE_NAMES[event.side]} loses the ${countOf(event.counters, 'counter')} left on ${event.square}`;
      return event.why === 'breakout'
        ? line(`The breakout fails, and ${loses}.`, 'G18')
        : line(`With no path of retreat, ${loses}.`, 'G35');
    }
    case 'retreated':
      return line(
        `${subject(event.side)} retreats from ${event.from} to ${event.path.join(', then ')}.`,
        'G35',
      );
    case 'advanced':
      return line(
        `${subject(event.side)} ${Object.keys(event.to).length > 0 ? `advances ${spread(event.to, 'to')}` : `holds ${event.from}`}.`,
        'G37',
      );
    case 'result-corrected': {
      const { aftermath } = event.ground;
      const ground =
        aftermath === undefined
          ? 'The map stays as it is.'
          : aftermath
            ? `It is now for ${SIDE_NAMES[aftermath.yielder.side]} to give ground.`
            : 'No more ground changes hands.';
      return [describeCorrection(state, event), ...line(`The losses stand. ${ground}`, 'G35')];
    }
    case 'reinforced':
      return event.arrivals.map(({ side, depot, counters }) => ({
        text: `${subject(side)} adds ${countOf(counters, 'counter')} at ${depot}.`,
        clause: 'G38',
        dice: asDice([counters], 3),
      }));
    default:
      return describeBattle(event, state);
  }
}

function describeBattle(event: BattleEvent, state: State): Line[] {
  switch (event.type) {
    case 'attack-declared': {
      const { attacker, defender, declaration } = event;
      const ground = `${TERRAIN_WORDS[declaration.terrain]}${declaration.acrossRiver ? ', across a river' : ''}`;
      const odds = `${attacker.counters} against ${defender.counters}, so ${figure(attacker.points)} points against ${figure(defender.points)}`;
      return [
        ...line(
          `${subject(attacker.side)} ${declaration.breakout ? 'breaks out against' : 'attacks'} ${SIDE_NAMES[defender.side]} on ${defender.square} (${ground}) from ${attacker.square}: ${odds}.`,
          'G21',
        ),
        {
          text: `The attacker comes from ${EDGE_WORDS[declaration.edge - 1]}.`,
          clause: 'G25',
          dice: asDice([declaration.edge], EDGE_WORDS.length),
        },
      ];
    }
    case 'size-agreed':
      return line(
        `The battle is to be ${figure(event.points.attacker)} points against ${figure(event.points.defender)}.`,
        'G21',
      );
    case 'commanders-named':
      return line(
        `${namesOf(state, event.players)} will fight for ${SIDE_NAMES[event.side]}.`,
        event.players.length > 1 ? 'G23' : 'G22',
      );
    case 'detachments-picked':
      return line(
        `${nameOf(state, event.player)} fields ${listOf(event.picked.map(({ name }) => name))}: ${countOf(pointsOf(event.picked), 'point')}.`,
        'G22',
      );
    case 'plan-sealed':
      return line(`${subject(event.side)} ${event.again ? 'reseals' : 'seals'} its plan.`, 'G27');
    case 'plan-chosen':
      // Not even its own side reads it here: the chronicle is often open on a shared phone.
      return [];
    case 'plan-withheld':
      return [];
    case 'plans-unsealed':
      return line(
        'The campaign has been imported without its sealed plans, so both sides seal afresh.',
        'G27',
      );
    case 'plan-declared':
      return line(`${subject(event.side)} declares a ${planInWords(event.role, event.declared)}.`, 'G27');
    case 'plan-revealed':
      return line(
        `The true plan of ${SIDE_NAMES[event.side]} is a ${planInWords(event.role, event.plan, event.flank)}.`,
        'G27',
      );
    case 'flanker-rolled': {
      const { detachment, face, halved } = event.roll;
      const text = `The cordon drives off ${detachment?.name ?? 'a flanking detachment'}: rolled ${face}, so it ${halved ? 'counts as halved' : 'gets away whole'}.`;
      return [{ text, clause: 'G30', dice: [{ sides: 6, face, hit: halved }] }];
    }
    case 'battle-called-off':
      return line(
        `The battle of ${event.square} is called off. Both forces stay, and any plans are discarded.`,
        'G31',
      );
    case 'battle-decided': {
      const { result, conceded, sides, losses } = event;
      const loser = Object.values(sides).find((side) => side !== result.winner);
      const verdict =
        conceded && loser && !result.awarded
          ? line(`${subject(loser)} concedes.`, 'G22')
          : line(`The battle ends in ${resultInWords(result)}.`, 'G31');
      return [...verdict, ...ROLES.map((role) => describeLosses(sides[role], losses[role]))];
    }
  }
}

function describeLosses(side: Side, { faces, lostOn, stranded, lost }: Losses): Line {
  const why = `${lostOn === 1 ? 'one for each 1' : `one for each 1 to ${lostOn}`}${stranded > 0 ? `, and ${stranded} stranded` : ''}`;
  return {
    text: `${subject(side)} loses ${lost} of ${countOf(faces.length, 'counter')} (${why}): rolled ${faces.join(', ')}.`,
    clause: 'G33',
    dice: faces.map((face) => ({ sides: 6, face, hit: face <= lostOn })),
  };
}

export function describeProposal({ by, terms }: Omit<Proposal<BattleTerms>, 'dispute'>, state: State): Line {
  return terms.kind === 'size'
    ? { text: `${nameOf(state, by)} proposes a battle of ${figure(terms.points)} points.`, clause: 'G21' }
    : { text: `${nameOf(state, by)} reports ${resultInWords(terms)}.`, clause: 'G31' };
}
