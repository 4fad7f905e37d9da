import { describeCorrection } from '../../engine/correcting.ts';
import { asDice } from '../../engine/dice.ts';
import { line } from '../../engine/lines.ts';
import { sum } from '../../engine/lists.ts';
import { describeEdit } from '../../engine/map-editing.ts';
import { describeModifier } from '../../engine/modifier.ts';
import { describeRecording } from '../../engine/past-results.ts';
import { nameOf, namesOf } from '../../engine/players.ts';
import { describeThrow } from '../../engine/roll-off.ts';
import type { Line } from '../../engine/rule-set.ts';
import type { Proposal } from '../../engine/state.ts';
import { countOf, figure, listOf } from '../../engine/words.ts';
import { describeConquest } from '../planetary-empires/conquest.ts';
import { tileName } from '../planetary-empires/tiles.ts';
import { describeRoll } from './ecosystems.ts';
import type { FleetEvent, OwnEvent, Passage } from './events.ts';
import { kindOf } from './options.ts';
import type { BattleTerms, Side, State, Unfought } from './state.ts';
import { DRIFTS, EDGES, FROM_FLEET, resultInWords } from './words.ts';

const PASSAGES: Readonly<Record<Passage, readonly [text: string, clause: string]>> = {
  launched: ['starts at', 'S9'],
  relaunched: ['is launched at full strength at', 'S15'],
  jumped: ['jumps to', 'S11'],
  'driven-off': ['is driven off to', 'S16'],
  'sent-back': ['goes back to', 'S7'],
  travelled: ['travels with its planet to', 'S13'],
};

const ENDINGS: Readonly<Record<Unfought, readonly [text: string, clause: string | null]>> = {
  declined: ['is off', 'S23'],
  'called-off': ['is called off', 'S7'],
  lapsed: ['lapses', null],
  repelled: ['is kept out', 'S13'],
  unopposed: ['finds nobody there', 'S19'],
};

export function describe(event: OwnEvent, state: State): Line[] {
  const name = (player: string): string => nameOf(state, player);
  // A system that was generated afresh may have fewer planets than an old entry speaks of.
  const world = (id: string): string => state.planets.find((planet) => planet.id === id)?.name ?? 'a planet';
  const place = (id: string, tile: string): string =>
    tileName(state.planets.find((planet) => planet.id === id)?.tiles ?? [], tile);
  switch (event.type) {
    case 'results-recorded':
      return describeRecording(state, event);
    case 'map-edited':
      return describeEdit(event);
    case 'joined':
      return line(`${event.player.name} joins with ${event.player.army}.`, null);
    case 'left':
      return line(`${name(event.player)} leaves the campaign.`, 'S5');
    case 'fleet-fielded':
      return line(
        `${name(event.player)} fields ${event.points === null ? 'no fleet' : `a fleet of ${figure(event.points)} points`}.`,
        'S9',
      );
    case 'system-made':
      return line(`A system is charted: ${listOf(event.planets.map((planet) => planet.name))}.`, 'S2');
    case 'planet-edited': {
      const renamed = event.was === event.name ? event.name : `${event.was} is renamed ${event.name}. It`;
      return line(
        `${renamed} is now: ${kindOf(state.options, event.kind)?.name ?? 'of a kind since removed'}, ${event.ecosystem}.`,
        'S4',
      );
    }
    case 'tiles-gained': {
      const [who, where, first] = [
        name(event.player),
        world(event.planet),
        place(event.planet, event.tiles[0] ?? ''),
      ];
      if (event.how === 'home') return line(`${who} starts in control of ${where}.`, 'S4');
      if (event.how === 'unopposed')
        return line(`${who} lands unopposed, and takes ${first} on ${where}.`, 'S19');
      if (event.how === 'foothold') return line(`${who} has a foothold at ${first} on ${where}.`, 'S23');
      return line(`${who} sweeps over ${countOf(event.tiles.length, 'tile')} of ${where}.`, 'S24');
    }
    case 'redistributed': {
      const { length } = event.tiles;
      return line(
        `${name(event.player)} ${length > 0 ? `now holds ${countOf(length, 'tile')} of` : 'withdraws from'} ${world(event.planet)}.`,
        'S8',
      );
    }
    case 'attempt-earned':
    case 'landing-declared':
    case 'fleet-fled':
      return [];
    case 'attempt-lost':
      return line(
        event.how === 'passed'
          ? `${name(event.player)} gives up an attempt.`
          : `An attempt of ${name(event.player)}’s lapses.`,
        'S23',
      );
    case 'result-corrected': {
      const reward = event.attempt
        ? `${name(event.attempt.player)} has an attempt from it.`
        : 'The battle gives no attempt from now on.';
      return [
        describeCorrection(state, event),
        ...line(`${reward} Tiles and fleets stay as they are.`, 'S23'),
      ];
    }
    case 'attempt-made': {
      const from = event.from === null ? '' : ` from ${name(event.from)}`;
      return [
        describeConquest(
          event.roll,
          name(event.player),
          `${place(event.planet, event.tile)} on ${world(event.planet)}${from}`,
        ),
      ];
    }
    case 'fleets-met':
      return line(`The fleets of ${namesOf(state, event.players)} are to fight at ${event.sector}.`, 'S12');
    case 'assault-made': {
      const from =
        event.from === null ? 'deep space' : event.from === FROM_FLEET ? 'the fleet' : world(event.from);
      return line(
        `${name(event.player)} assaults ${world(event.planet)} from ${from}, aiming at ${place(event.planet, event.tile)}.`,
        'S17',
      );
    }
    case 'way-cleared':
      return line(`The way to ${world(event.planet)} is clear.`, 'S13');
    case 'landed': {
      const {
        players: [attacker, defender],
        scatter: { faces, throws },
        planet,
        bombardments,
      } = event;
      const [, direction, distance] = faces;
      const drift =
        direction === undefined ? 'a hit' : `an arrow, ${DRIFTS[direction - 1] ?? ''} for ${distance ?? 0}`;
      const text = `${name(attacker)} rolls ${drift}, and comes down at ${place(planet, event.tile)} on ${world(planet)}. ${name(defender)} defends.`;
      const shelling = {
        text: `The fleet gives ${countOf(bombardments, 'bombardment')}.`,
        clause: 'S25',
        dice: asDice([bombardments]),
      };
      return [
        { text, clause: 'S20', dice: asDice(faces) },
        ...throws.map((thrown) => describeThrow(state, thrown, 'S20')),
        ...(bombardments > 0 ? [shelling] : []),
      ];
    }
    case 'battle-arranged':
      return event.byOrganiser
        ? line(`${namesOf(state, event.players)} are to fight on ${world(event.planet)}.`, 'S23')
        : [];
    case 'sheet-drawn':
      return event.sides.flatMap((side) => describeSide(state, side));
    case 'game-turn-begun':
      return line(`Game turn ${event.turn} begins on ${world(event.planet)}.`, 'S26');
    case 'table-rolled':
      return event.rolls.map((roll) => describeRoll(state, roll));
    case 'fleets-fought':
      return line(`In space: ${resultInWords(event.result, event.players, name)}.`, 'S16');
    case 'ground-fought':
      return line(`On ${world(event.planet)}: ${resultInWords(event.result, event.players, name)}.`, 'S21');
    case 'battle-dropped': {
      const [text, clause] = ENDINGS[event.how];
      const where = event.planet === null ? 'in space' : `on ${world(event.planet)}`;
      return line(
        `The ${event.players.length > 1 ? 'battle between' : 'landing of'} ${namesOf(state, event.players)} ${where} ${text}.`,
        clause,
      );
    }
    case 'turn-begun':
      return [
        ...event.throws.map((thrown) => describeThrow(state, thrown, 'S7', 'Roll-off for the order of goes')),
        ...line(`Turn ${event.round} begins. The order is ${event.order.map(name).join(', then ')}.`, 'S7'),
      ];
    case 'go-ended':
      return line(`${name(event.player)} has gone.`, null);
    case 'turn-ended':
      return line(`Turn ${event.round} ends, and the planets move on.`, 'S2');
    case 'month-ended': {
      const { winners, planets, tiles } = event.month;
      return line(
        `Month ${event.number} goes to ${namesOf(state, winners)}, with ${countOf(planets, 'planet')} and ${countOf(tiles, 'tile')}.`,
        'S27',
      );
    }
    default:
      return describeFleet(event, `${name(event.player)}’s fleet`);
  }
}

function describeFleet(event: FleetEvent, fleet: string): Line[] {
  switch (event.type) {
    case 'fleet-moved':
      return [
        ...line(`${fleet} moves from ${event.from} to ${event.path.join(', ')}.`, 'S10'),
        ...event.gravity.map(({ sector, faces, fails }) => ({
          text: `Near the sun at ${sector}: rolled ${faces.join('+')} = ${sum(faces)}, ${fails ? 'an emergency jump' : 'safe'}.`,
          clause: 'S11',
          dice: faces.map((face) => ({ sides: 6, face, hit: fails })),
        })),
      ];
    case 'jump-forced': {
      const [scatter, arrow] = event.faces;
      if (scatter === undefined) return line(`${fleet} has nowhere to jump, and stays.`, 'S11');
      const text =
        arrow === undefined
          ? 'a hit: its owner picks the sector'
          : `an arrow, to the ${EDGES[arrow - 1] ?? ''}`;
      const dice = [...asDice([scatter]), ...asDice(event.faces.slice(1), EDGES.length)];
      return [{ text: `The scatter die for ${fleet} shows ${text}.`, clause: 'S11', dice }];
    }
    case 'fleet-placed': {
      const [text, clause] = PASSAGES[event.how];
      return line(`${fleet} ${text} ${event.at}.`, clause);
    }
    case 'fleet-refitted':
      return line(`${fleet} refits to full strength.`, 'S15');
  }
}

function describeSide(state: State, { player, points, modifiers, bonus }: Side): Line[] {
  const why = modifiers.length > 0 ? ` (${modifiers.map(describeModifier).join(', ')})` : '';
  const kind = bonus === null ? undefined : kindOf(state.options, bonus);
  const extra = kind?.text ? `, with the bonus: ${kind.name}` : '';
  return line(`${nameOf(state, player)} brings ${figure(points)} points${why}${extra}.`, 'S22');
}

export function describeProposal(
  { by, awaiting, terms }: Omit<Proposal<BattleTerms>, 'dispute'>,
  state: State,
): Line {
  const name = (player: string): string => nameOf(state, player);
  switch (terms.kind) {
    case 'battle': {
      const planet = state.planets.find(({ id }) => id === terms.planet)?.name ?? 'a planet';
      return {
        text: `${name(by)} challenges ${name(awaiting)} on ${planet}, at ${figure(terms.points)} points.`,
        clause: 'S23',
      };
    }
    case 'call-off':
      return { text: `${name(by)} asks ${name(awaiting)} to call off their battle.`, clause: 'S7' };
    case 'result':
      return {
        text: `${name(by)} reports: ${resultInWords(terms.result, [by, awaiting], name)}.`,
        clause: null,
      };
  }
}
