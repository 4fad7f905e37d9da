import type { Dice } from '../../engine/dice.ts';
import { present, times } from '../../engine/lists.ts';
import { HEX_DIRECTIONS, sameHex } from '../../geometry/hex.ts';
import type { Tile } from '../planetary-empires/tiles.ts';
import { isHit } from './system.ts';

/** S20: the tiles crossed, from the one named to the last before the drop would leave the map. */
function drift(tiles: readonly Tile[], from: Tile, direction: number, distance: number): Tile[] {
  const [q, r] = present(HEX_DIRECTIONS[direction - 1], 'a direction');
  const next = distance > 0 && tiles.find(({ at }) => sameHex(at, [from.at[0] + q, from.at[1] + r]));
  return next ? [from, ...drift(tiles, next, direction, distance - 1)] : [from];
}

export function rollScatter(
  tiles: readonly Tile[],
  aim: Tile,
  dice: Dice,
): { faces: number[]; path: Tile[] } {
  const scatter = dice.roll(6, { what: 'the landing’s scatter: 1 or 2 is a hit' });
  if (isHit(scatter)) return { faces: [scatter], path: [aim] };
  const direction = dice.roll(6, { what: 'the drift’s direction: 1 is east, and on anticlockwise' });
  const distance = dice.roll(6, { what: 'the drift’s distance' });
  return { faces: [scatter, direction, distance], path: drift(tiles, aim, direction, distance) };
}

export interface TileChance {
  readonly tile: string;
  readonly chance: number;
}

const FACES = times(6, (index) => index + 1);
const HITS = FACES.filter(isHit).length;

/** The exact chance of coming down on each tile that a drop on this one can reach. */
export function chancesOf(tiles: readonly Tile[], aim: Tile): TileChance[] {
  // Counted in throws of the three dice.
  const throws = new Map([[aim, HITS * 36]]);
  for (const direction of FACES) {
    const line = drift(tiles, aim, direction, 6);
    for (const distance of FACES) {
      const end = line[distance] ?? line.at(-1) ?? aim;
      throws.set(end, (throws.get(end) ?? 0) + 6 - HITS);
    }
  }
  return tiles
    .filter((tile) => throws.has(tile))
    .map((tile) => ({ tile: tile.id, chance: (throws.get(tile) ?? 0) / 216 }));
}
