import type { Pair } from '../../../../engine/battles/battle.ts';
import { hexKey, hexNeighbours } from '../../../../geometry/hex.ts';
import { memoize, memoizeBy } from '../../../../util/memoize.ts';
import { adjacent, type Tile } from '../../../shared/rules/tiles.ts';
import { isLinked } from '../../vocabulary/pack-terms.ts';
import { packOf } from '../pack/pack.ts';
import type { State } from '../state.ts';

/** Which places lie next to each other, and how far apart others are. */

const linkedTo = memoize((links: readonly Pair[]): ReadonlyMap<string, ReadonlySet<string>> => {
  const ends = new Map<string, Set<string>>();
  const join = (from: string, to: string): unknown =>
    ends.set(from, (ends.get(from) ?? new Set<string>()).add(to));
  for (const [a, b] of links) {
    join(a, b);
    join(b, a);
  }
  return ends;
});

export function hasLinks(state: Pick<State, 'pack'>): boolean {
  return isLinked(packOf(state).board.shape);
}

/** The test of whether two places of this board are neighbours. */
export function adjacencyIn(state: State): (a: Tile, b: Tile) => boolean {
  if (!hasLinks(state)) return adjacent;
  const ends = linkedTo(state.links);
  return (a, b) => ends.get(a.id)?.has(b.id) === true;
}

const neighboursIn = memoizeBy(['tiles', 'links', 'pack'], (state: State): ((tile: Tile) => Tile[]) => {
  const linked = hasLinks(state);
  const keyOf = ({ map, at }: Pick<Tile, 'map' | 'at'>): string => `${hexKey(at)} ${map}`;
  const found = new Map(state.tiles.map((tile) => [linked ? tile.id : keyOf(tile), tile]));
  return ({ id, map, at }) =>
    (linked
      ? [...(linkedTo(state.links).get(id) ?? [])]
      : hexNeighbours(at).map((next) => keyOf({ map, at: next }))
    ).flatMap((key) => found.get(key) ?? []);
});

export function neighboursOf(state: State, tile: Tile): Tile[] {
  return neighboursIn(state)(tile);
}

/**
 * By id, the fewest steps from a place to any of the `goals`, entering only places that are `open`.
 * A place with no such way is left out.
 */
export function stepsTo(
  state: State,
  goals: readonly Tile[],
  open: (tile: Tile) => boolean,
): Map<string, number> {
  const steps = new Map(goals.map(({ id }) => [id, 0]));
  const queue = [...goals];
  for (const tile of queue) {
    for (const next of neighboursOf(state, tile)) {
      if (steps.has(next.id)) continue;
      steps.set(next.id, (steps.get(tile.id) ?? 0) + 1);
      if (open(next)) queue.push(next);
    }
  }
  return steps;
}
