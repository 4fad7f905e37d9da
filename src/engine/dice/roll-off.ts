import { rankBy } from '../../util/arrays.ts';
import type { CoreState } from '../log/state.ts';
import { nameOf } from '../players/players.ts';
import type { Line } from '../views/lines.ts';
import { asDice, type Dice } from './dice.ts';

/** One throw of a D6 by each of those who are tied. */
export type Throw = readonly { readonly by: string; readonly face: number }[];

export interface RollOff<Id extends string> {
  readonly order: readonly Id[];
  readonly throws: readonly Throw[];
}

/**
 * Puts ranks in one order by rolling off within each: the highest roll goes first.
 * Each tie is finished, re-rolls included, before the next, starting with the one that acts earliest.
 */
export function rollOff<Id extends string>(ranks: readonly (readonly Id[])[], dice: Dice): RollOff<Id> {
  const settled = ranks.map((tied) => breakTie(tied, dice));
  return {
    order: settled.flatMap(({ order }) => order),
    throws: settled.flatMap(({ throws }) => throws),
  };
}

function breakTie<Id extends string>(tied: readonly Id[], dice: Dice): RollOff<Id> {
  if (tied.length < 2) return { order: tied, throws: [] };
  const purpose = { what: 'the roll-off', whose: tied };
  const thrown = tied.map((by) => ({ by, face: dice.roll(6, purpose) }));
  const ranks = rankBy(thrown, ({ face }) => face).map((rank) => rank.map(({ by }) => by));
  const { order, throws } = rollOff(ranks, dice);
  return { order, throws: [thrown, ...throws] };
}

/** A line for each throw. One by those who have thrown already is there to break their tie. */
export function describeThrows(
  state: CoreState,
  throws: readonly Throw[],
  clause: string,
  title = 'Roll-off',
): Line[] {
  return throws.map((thrown, index) => {
    const again = throws.slice(0, index).some((earlier) => earlier.some(({ by }) => by === thrown[0]?.by));
    const faces = thrown.map(({ by, face }) => `${nameOf(state, by)} ${face}`).join(', ');
    return {
      text: `${again ? 'Tie-break' : title}: ${faces}.`,
      clause,
      dice: asDice(thrown.map(({ face }) => face)),
    };
  });
}
