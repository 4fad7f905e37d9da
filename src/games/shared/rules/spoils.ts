import type { Correction } from '../../../engine/battles/correcting.ts';
import { id, mark, object, type Stored } from '../../../engine/log/shapes.ts';
import type { CoreState } from '../../../engine/log/state.ts';
import { nameOf } from '../../../engine/players/players.ts';
import { amend } from '../../../util/arrays.ts';
import { withArticle } from '../../../util/text.ts';
import { buildingIn, PRINTED_KINDS } from '../vocabulary/tiles.ts';
import type { Tile } from './tiles.ts';

/** A tile that a win took, or the piece that it built there. A correction gives it back. */
export const spoil = object({
  battle: id,
  player: id,
  /** In Solar Empires, where the ids of tiles are each planet's own. */
  planet: id.nullable(),
  tile: id,
  /** Who held the tile before. */
  from: id.nullable(),
  piece: id.nullable(),
  /** The building that the piece took the place of. */
  replaced: id.optional(),
  /** In Solar Empires, a tabling took it (S24). */
  swept: mark,
});
export type Spoil = Stored<typeof spoil>;

function samePlace(a: Spoil, b: Spoil): boolean {
  return a.tile === b.tile && a.planet === b.planet;
}

/**
 * What a battle gave to anybody but its true winner, and whatever else is `unearned`, the latest first.
 * A spoil is `returned` if it is as it was left:
 * its tile has not been won or built on since, nor changed by other means.
 */
export function wronglyWon(
  spoils: readonly Spoil[],
  { battle, now }: Correction,
  tileOf: (spoil: Spoil) => Tile | undefined,
  unearned: (spoil: Spoil) => boolean = () => false,
): { returned: Spoil[]; kept: Spoil[] } {
  const [returned, kept]: [Spoil[], Spoil[]] = [[], []];
  const wrong = spoils.filter((one) => one.battle === battle && (one.player !== now.winner || unearned(one)));
  for (const spoil of wrong.reverse()) {
    const latest = spoils.findLast((other) => samePlace(spoil, other) && !returned.includes(other));
    const tile = tileOf(spoil);
    const asLeft =
      latest === spoil && tile?.owner === spoil.player && (spoil.piece ?? tile.piece) === tile.piece;
    (asLeft ? returned : kept).push(spoil);
  }
  return { returned, kept };
}

export function withoutReturned(spoils: readonly Spoil[], returned: readonly Spoil[]): Spoil[] {
  return spoils.filter(
    (spoil) =>
      !returned.some(
        (one) =>
          one.battle === spoil.battle &&
          one.player === spoil.player &&
          samePlace(one, spoil) &&
          one.piece === spoil.piece,
      ),
  );
}

/** The tiles of one map, or of one planet, with these spoils given back. */
export function givenBack(tiles: readonly Tile[], spoils: readonly Spoil[]): readonly Tile[] {
  return spoils.reduce(
    (now, { tile, from, piece, replaced = null }) =>
      amend(now, tile, piece ? { piece: replaced } : { owner: from }),
    tiles,
  );
}

export function describeReturn(
  state: CoreState,
  { player, from, piece }: Spoil,
  place: string,
  kinds = PRINTED_KINDS,
): string {
  if (piece)
    return `The ${buildingIn(kinds, piece).name} that ${nameOf(state, player)} built on ${place} is taken away.`;
  return `${nameOf(state, player)} gives ${from === null ? `up ${place}` : `${place} back to ${nameOf(state, from)}`}.`;
}

export function whyKept(
  state: CoreState,
  { player, piece }: Spoil,
  place: string,
  kinds = PRINTED_KINDS,
): string {
  const deed = piece ? `built ${withArticle(buildingIn(kinds, piece).name)} on` : 'took';
  return `${nameOf(state, player)} ${deed} ${place}, but that tile has changed since.`;
}
