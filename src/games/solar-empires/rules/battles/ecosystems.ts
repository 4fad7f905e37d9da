import { asDice, rollD6s, type Dice } from '../../../../engine/dice/dice.ts';
import { nameOf } from '../../../../engine/players/players.ts';
import type { Line } from '../../../../engine/views/lines.ts';
import { countOf, listOf } from '../../../../util/text.ts';
import type { Ecosystem } from '../../../shared/vocabulary/ecosystems.ts';
import type { Hazard } from '../../vocabulary/terms.ts';
import type { TableRoll } from '../shapes.ts';
import type { State } from '../state.ts';

/** S26: the rolls that open a game turn. A magma burst has a die for each player's AP, and predators one for each squad. */
export function turnRolls(
  ecosystem: Ecosystem,
  turn: number,
  players: readonly string[],
  dice: Dice,
): TableRoll[] {
  if (ecosystem === 'jungle') {
    return players.map((player) => {
      const squads = dice.roll(3, { what: 'the squads that predators fall on', whose: [player] });
      return {
        turn,
        test: 'predators',
        player,
        faces: [squads, ...rollD6s(squads, dice, { what: 'the hits on each squad', whose: [player] })],
        strikes: true,
      };
    });
  }
  if (ecosystem !== 'volcanic' && ecosystem !== 'desert') return [];
  const face = dice.roll(6, { what: ecosystem === 'desert' ? 'a sandstorm' : 'magma bursts' });
  if (ecosystem === 'desert')
    return [{ turn, test: 'sandstorm', player: null, faces: [face], strikes: face + turn >= 6 }];
  const strikes = face + turn >= 7;
  return [
    {
      turn,
      test: 'magma',
      player: null,
      faces: [
        face,
        ...rollD6s(strikes ? players.length : 0, dice, { what: 'the bursts’ AP', whose: players }),
      ],
      strikes,
    },
  ];
}

/** The hazards that a unit can meet in this game turn, given the turn's rolls. */
export function hazardsOf(ecosystem: Ecosystem, rolls: readonly TableRoll[]): Hazard[] {
  if (ecosystem === 'ice') return ['flamer', 'frozen-vehicle'];
  if (ecosystem !== 'desert') return [];
  const storm = rolls.some(({ test, strikes }) => test === 'sandstorm' && strikes);
  return ['squad', 'vehicle', 'tank', ...(storm ? (['skimmer'] as const) : [])];
}

const STRIKES_ON: Readonly<Record<Hazard, (face: number) => boolean>> = {
  flamer: (face) => face < 4,
  'frozen-vehicle': (face) => face < 6,
  skimmer: (face) => face >= 4,
  squad: (face) => face === 1,
  vehicle: (face) => face === 1,
  tank: (face) => face <= 2,
};

export function hazardRoll(test: Hazard, turn: number, player: string, dice: Dice): TableRoll {
  const face = dice.roll(6, { what: 'the hazard' });
  const strikes = STRIKES_ON[test](face);
  return {
    turn,
    test,
    player,
    faces: strikes && test === 'squad' ? [face, dice.roll(6, { what: 'the models lost' })] : [face],
    strikes,
  };
}

function rollInWords(
  { turn, test, faces: [face = 0, ...more], strikes }: TableRoll,
  who: string,
  players: readonly string[],
): string {
  const unit = (name: string, struck: string, spared: string): string =>
    `${who}’s ${name} rolls ${face}, and ${strikes ? struck : spared}.`;
  const sinks = 'is immobilised in a sinkhole';
  const either = (ill: string, well: string): string =>
    `${face} + turn ${turn} = ${face + turn}: ${strikes ? ill : well}.`;
  switch (test) {
    case 'magma':
      return either(
        `each player may place a magma burst, of ${listOf(more.map((ap, side) => `AP ${ap} for ${players[side] ?? 'the other'}`))}`,
        'no magma bursts',
      );
    case 'sandstorm':
      return either('a sandstorm blows', 'no sandstorm');
    case 'predators':
      return `Predators fall on ${countOf(face, 'squad')} of ${who}’s. Strength 4 hits: ${listOf(more.map(String))}.`;
    case 'flamer':
      return unit('flamer', 'fails in the cold', 'works');
    case 'frozen-vehicle':
      return unit('vehicle', 'stays frozen', 'may move and fire');
    case 'skimmer':
      return unit('skimmer', 'is immobilised by the storm', 'rides out the storm');
    case 'squad':
      return unit('squad', `loses ${countOf(more[0] ?? 0, 'model')} in a sinkhole`, 'finds firm ground');
    case 'vehicle':
    case 'tank':
      return unit(test, sinks, 'finds firm ground');
  }
}

/** `players` are the battle's, in the order in which they roll. */
export function describeRoll(state: State, roll: TableRoll, players: readonly string[]): Line {
  const [face = 0, ...more] = roll.faces;
  const first = { sides: roll.test === 'predators' ? 3 : 6, face, hit: roll.strikes };
  return {
    text: rollInWords(
      roll,
      nameOf(state, roll.player ?? ''),
      players.map((player) => nameOf(state, player)),
    ),
    clause: 'S26',
    dice: [first, ...asDice(more)],
  };
}
