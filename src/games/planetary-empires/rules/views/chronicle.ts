import { opponentOf, pairOf, type Pair } from '../../../../engine/battles/battle.ts';
import { describeCorrection } from '../../../../engine/battles/correcting.ts';
import type { BattleSummary } from '../../../../engine/contract/rule-set.ts';
import { sidesOf } from '../../../../engine/dice/dice-value.ts';
import { asDice } from '../../../../engine/dice/dice.ts';
import { describeModifier } from '../../../../engine/dice/modifier.ts';
import { describeThrows } from '../../../../engine/dice/roll-off.ts';
import { describeEdit } from '../../../../engine/editing/map-editing.ts';
import type { Proposed } from '../../../../engine/log/events.ts';
import { describeArmyChange } from '../../../../engine/players/army-change.ts';
import { nameOf, namesOf } from '../../../../engine/players/players.ts';
import { line, type Line } from '../../../../engine/views/lines.ts';
import { countOf, figure, listOf, signed } from '../../../../util/text.ts';
import { armyName, rowFor } from '../../../shared/rules/army-chart.ts';
import { describeConquest } from '../../../shared/rules/conquest.ts';
import { MORAL_WINS, type MoralResult } from '../../../shared/rules/result.ts';
import { describeReturn } from '../../../shared/rules/spoils.ts';
import { tileName } from '../../../shared/rules/tiles.ts';
import { mapName, wordFor } from '../../../shared/vocabulary/tiles.ts';
import { ASSETS, PIECE_OF, SPENDING_WORDS } from '../../vocabulary/terms.ts';
import type { Forfeit, Half, OwnEvent } from '../events.ts';
import type { Battle, State } from '../state.ts';

const FORFEITS: Readonly<Record<Forfeit, readonly [text: string, clause: string]>> = {
  absent: ['is absent, and forfeits', 'P17'],
  dropout: ['has left, and loses', 'P24'],
  capped: ['has had all the attempts that a round allows, and loses', 'P28'],
  passed: ['gives up', 'P18'],
  'no-use': ['can neither take nor build anything, and loses', 'P26'],
};

export function describe(event: OwnEvent, state: State): Line[] {
  const name = (player: string): string => nameOf(state, player);
  const place = (tile: string): string => tileName([...state.tiles, ...state.removedTiles], tile);
  switch (event.type) {
    case 'army-changed': {
      const { armyChart } = state.options;
      const [army, row] = [armyName(armyChart, event.army), rowFor(armyChart, event).name];
      return describeArmyChange(state, event, army === row ? army : `${army}, on the chart as ${row}`);
    }
    case 'map-edited':
      return describeEdit(event);
    case 'joined': {
      const joins = `${event.player.name} joins with ${armyName(state.options.armyChart, event.player.army)}`;
      return event.newcomer ? line(`${joins}, as a newcomer.`, 'P25') : line(`${joins}.`, null);
    }
    case 'map-made':
      return line(`A map of ${countOf(event.tiles.length, 'tile')} is ${event.how}.`, 'P3');
    case 'laying-begun':
      return line(`The players begin to lay a map of ${event.size} tiles.`, 'P3');
    case 'tile-drawn':
      return [];
    case 'tiles-laid': {
      const { player, tiles } = event;
      if (player === null) return line(`The generator lays the last ${countOf(tiles.length, 'tile')}.`, 'P2');
      return tiles.flatMap((tile) =>
        line(`${name(player)} lays ${tile.name} (${wordFor(tile.terrain)}).`, 'P2'),
      );
    }
    case 'placing-begun':
      return line('The players take turns to place pieces.', 'P4');
    case 'pieces-placed': {
      const { player, placements } = event;
      if (player === null) return line(`The generator places ${countOf(placements.length, 'piece')}.`, 'P4');
      return placements.flatMap(({ tile, piece }) =>
        line(`${name(player)} places a ${wordFor(piece)} on ${place(tile)}.`, 'P4'),
      );
    }
    case 'placing-stopped':
      return line(`${name(event.player)} stops placing pieces.`, 'P4');
    case 'draft-begun':
      return line('The players take turns to claim tiles.', 'P6');
    case 'map-opened':
      return line(
        `${mapName(event.map)}, of ${countOf(event.tiles.length, 'tile')}, opens for ${namesOf(state, event.players)}.`,
        'P25',
      );
    case 'tiles-claimed':
      if (!event.dealt && event.claims.length > 1)
        return line(
          `${name(event.claims[0]?.player ?? '')} claims ${listOf(event.claims.map(({ tile }) => place(tile)))}.`,
          'P6',
        );
      return event.dealt
        ? line(
            `The last ${countOf(event.claims.length, 'claim')} of the draft: made at random, in turn.`,
            'P6',
          )
        : event.claims.flatMap(({ player, tile }) => line(`${name(player)} claims ${place(tile)}.`, 'P6'));
    case 'draft-ended':
      return line('The draft is over.', 'P6');

    case 'battle-arranged':
      return event.byOrganiser
        ? line(`${namesOf(state, event.players)} are to fight at ${figure(event.points)} points.`, 'P7')
        : [];
    case 'sheet-drawn':
      return event.sides.flatMap((side) => describeSide(side, name(side.player)));
    case 'bonus-spent': {
      const { player, on, ally } = event.spent;
      return line(
        `${name(player)} spends the bonus on ${SPENDING_WORDS[on]}${ally === null ? '' : ` lent by ${name(ally)}`}.`,
        'P13',
      );
    }
    case 'battle-dropped': {
      const battle = `The battle between ${namesOf(state, event.players)}`;
      return event.how === 'lapsed' ? line(`${battle} lapses.`, 'P24') : line(`${battle} is off.`, 'P14');
    }
    case 'battle-fought':
      return line(`${describeResult(state, event.players, event.result)}.`, 'P15');
    case 'result-corrected': {
      const { now, attempts } = event;
      const reward =
        now.winner === null || attempts === 0
          ? 'The battle gives no attempt from now on.'
          : `${name(now.winner)} has ${countOf(attempts, 'attempt')} from it.`;
      return [...describeCorrection(state, MORAL_WINS, event), ...line(reward, 'P17')];
    }
    case 'spoils-returned':
      return event.spoils.flatMap((spoil) => line(describeReturn(state, spoil, place(spoil.tile)), 'P21'));

    case 'round-begun':
      return line(`Round ${event.round} begins.`, null);
    case 'round-ended':
      return line(`Round ${event.round} ends.`, null);
    case 'dropout-announced':
      return line(`${name(event.player)} will drop out when the next end of round begins.`, 'P24');
    case 'dropped-out':
      return line(`${name(event.player)} has left the campaign.`, 'P24');
    case 'order-fixed':
      return [
        ...describeThrows(state, event.throws, 'P18'),
        ...line(`Attempts are made by ${event.order.map(name).join(', then ')}.`, 'P18'),
      ];
    case 'attempts-lost': {
      const [text, clause] = FORFEITS[event.why];
      return line(
        `${name(event.player)} ${text} the reward for ${countOf(event.battles.length, 'win')}.`,
        clause,
      );
    }
    case 'attempt-made':
      return [
        describeConquest(event.roll, name(event.player), `${place(event.tile)} from ${name(event.from)}`),
      ];
    case 'piece-built':
      return line(`${name(event.player)} builds a ${wordFor(event.piece)} on ${place(event.tile)}.`, 'P22');
  }
}

function describeSide(side: Half, name: string): Line[] {
  const chartDice = ASSETS.flatMap((asset): Line[] => {
    const { figure: notation, face } = side.strengths[asset];
    if (face === null) return [];
    const text = `${name} rolls ${face} for the worth of a ${wordFor(PIECE_OF[asset])} (${notation}).`;
    return [{ text, clause: 'P16', dice: asDice([face], sidesOf(String(notation))) }];
  });
  const why = side.bonuses.length > 0 ? ` (${side.bonuses.map(describeModifier).join(', ')})` : '';
  const power = side.power > 0 ? `, with ${signed(side.power)} from power stations` : '';
  const bastions = {
    text: `${name}’s command bastions roll ${side.bastionRolls.join(', ')}: ${countOf(side.specialRules, 'special rule')}.`,
    clause: 'P12',
    dice: asDice(side.bastionRolls),
  };
  return [
    ...chartDice,
    { text: `${name} brings ${figure(side.points)} points${why}${power}.`, clause: 'P14' },
    ...(side.bastionDice > 0 ? [bastions] : []),
  ];
}

export function describeResult(state: State, players: Pair, { winner, moral, awarded }: MoralResult): string {
  if (winner === null) return `${namesOf(state, players)} draw`;
  const verb = awarded ? 'is awarded the battle against' : moral ? 'has a moral win over' : 'beats';
  return `${nameOf(state, winner)} ${verb} ${nameOf(state, opponentOf(players, winner))}`;
}

export function describeProposal({ by, awaiting, terms }: Proposed<State>, state: State): Line {
  const [proposer, opponent] = [nameOf(state, by), nameOf(state, awaiting)];
  switch (terms.kind) {
    case 'battle':
      return { text: `${proposer} challenges ${opponent} at ${figure(terms.points)} points.`, clause: 'P7' };
    case 'call-off':
      return { text: `${proposer} asks ${opponent} to call off their battle.`, clause: 'P14' };
    case 'result':
      return { text: `${proposer} reports: ${describeResult(state, [by, awaiting], terms)}.`, clause: 'P15' };
  }
}

export function battleSummary(state: State, battle: Battle): BattleSummary {
  const players = pairOf(battle);
  return {
    title: namesOf(state, players, 'against'),
    result: battle.result && describeResult(state, players, battle.result),
  };
}
