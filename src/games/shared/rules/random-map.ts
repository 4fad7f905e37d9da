import { pick, pickWeighted, type Dice } from '../../../engine/dice/dice.ts';
import { HexFrontier, type Hex } from '../../../geometry/hex.ts';
import { countWhere } from '../../../util/arrays.ts';
import type { Ground } from './tiles.ts';

/** How a map is laid (P2). */
export interface Laying {
  /** The kinds of ground that are drawn at random, and how many of each are in the box. */
  readonly box: readonly { readonly terrain: string; readonly share: number }[];
  readonly tilesToTouch: number;
  /** The kind that starts the map, and is never laid next to itself: about one tile in so many. */
  readonly spaced: { readonly terrain: string; readonly every: number } | undefined;
}

export type Laid = Ground & { readonly terrain: string };

/** A place where the next tile may go, and whether the spaced kind may go there instead. */
export interface Site {
  readonly at: Hex;
  readonly spaceport: boolean;
}

export function drawTerrain({ box }: Laying, dice: Dice): string {
  return pickWeighted(box, ({ share }) => share, dice).terrain;
}

/** One of the spaced kind, joined to one random tile. */
export function firstTiles(laying: Laying, dice: Dice): Laid[] {
  return [
    { at: [0, 0], terrain: laying.spaced?.terrain ?? drawTerrain(laying, dice) },
    { at: [1, 0], terrain: drawTerrain(laying, dice) },
  ];
}

export function sites(laid: readonly Laid[], laying: Laying): Site[] {
  return sitesOn(new HexFrontier(laid), laying);
}

function sitesOn({ gaps }: HexFrontier<Laid>, { tilesToTouch, spaced }: Laying): Site[] {
  return gaps
    .filter(({ touches }) => touches.length >= tilesToTouch)
    .map(({ at, touches }) => ({
      at,
      spaceport: !!spaced && touches.every(({ terrain }) => terrain !== spaced.terrain),
    }));
}

/** The tiles that bring a map up to `size`, with at least `fewestSpaced` where there is room. */
export function furtherTiles(
  start: readonly Laid[],
  size: number,
  laying: Laying,
  dice: Dice,
  fewestSpaced = 1,
): Laid[] {
  const { spaced } = laying;
  const laid = [...start];
  const frontier = new HexFrontier(start);
  const wanted = Math.max(fewestSpaced, Math.round(size / (spaced?.every ?? 1)));
  while (laid.length < size) {
    const open = sitesOn(frontier, laying);
    const apart = open.filter(({ spaceport }) => spaceport);
    const missing = wanted - countWhere(laid, ({ terrain }) => terrain === spaced?.terrain);
    const tile: Laid =
      spaced && apart.length > 0 && dice.draw(size - laid.length) < missing
        ? { at: pick(apart, dice).at, terrain: spaced.terrain }
        : { at: pick(open, dice).at, terrain: drawTerrain(laying, dice) };
    laid.push(tile);
    frontier.lay(tile);
  }
  return laid.slice(start.length);
}

/** A whole map, of two tiles or more. */
export function randomMap(size: number, laying: Laying, dice: Dice, fewestSpaced?: number): Laid[] {
  const start = firstTiles(laying, dice);
  return [...start, ...furtherTiles(start, size, laying, dice, fewestSpaced)];
}
