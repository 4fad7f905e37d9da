import { shuffled, type Dice } from '../../../../engine/dice/dice.ts';
import { hexDistance, type Hex } from '../../../../geometry/hex.ts';
import { rankBy } from '../../../../util/arrays.ts';
import { slug } from '../../../../util/text.ts';
import { randomMap, type Laid } from '../../../shared/rules/random-map.ts';
import { newTiles, tileFrom, type Tile } from '../../../shared/rules/tiles.ts';
import { MAIN_MAP } from '../../../shared/vocabulary/tiles.ts';
import type { OwnEvent } from '../events.ts';
import { packOf, type Pack } from '../pack/pack.ts';
import { setting, settingsOf } from '../settings.ts';
import type { State } from '../state.ts';
import { inMuster } from '../turns.ts';
import { hasGivenBoard } from './readiness.ts';

/** The maps that Warmap makes. */

/** Gives each kind of ground that has a `count` so many of a random map's tiles. No tile is changed twice. */
function withCountedGrounds(state: State, map: readonly Laid[], dice: Dice): Laid[] {
  const chosen = new Map<Laid, string>();
  const fromCentre = ({ at }: Laid): number => hexDistance(at, [0, 0]);
  for (const { id, count, lies } of packOf(state).grounds) {
    const wanted = setting(state, count);
    if (wanted === 0) continue;
    const free = map.filter((tile) => !chosen.has(tile));
    const inOrder =
      lies === 'anywhere'
        ? shuffled(free, dice)
        : rankBy(free, (tile) => (lies === 'rim' ? 1 : -1) * fromCentre(tile)).flat();
    for (const tile of inOrder.slice(0, wanted)) chosen.set(tile, id);
  }
  return map.map((tile) => ({ at: tile.at, terrain: chosen.get(tile) ?? tile.terrain }));
}

export function generatedMap(state: State, size: number, dice: Dice): Tile[] {
  return newTiles(
    [],
    MAIN_MAP,
    withCountedGrounds(state, randomMap(size, settingsOf(state).laying, dice), dice),
  );
}

/** Planets lie in rows, with a gap all round, so that none has a neighbour. */
function placeOfPlanet(index: number, count: number): Hex {
  const across = Math.ceil(Math.sqrt(count));
  const row = Math.floor(index / across);
  return [2 * (index % across) - 2 * Math.floor(row / 2), 2 * row];
}

/** The board that a pack comes with. Each place's id is made from its name. */
export function givenBoard(pack: Pack): Tile[] {
  const { places, shape } = pack.board;
  const ids = places.map(({ name }) => slug(name));
  return places.map(({ name, at, ground = pack.grounds[0]?.id, building: piece, side: owner }, index) => {
    const id = ids[index] && ids.indexOf(ids[index]) === index ? ids[index] : `#${index + 1}`;
    return tileFrom(
      {
        id,
        name,
        map: MAIN_MAP,
        at: shape === 'hexes' && at ? at : placeOfPlanet(index, places.length),
        terrain: ground,
        piece,
        owner,
      },
      index,
    );
  });
}

/** A campaign whose pack has a board starts with it. */
export function afterFounding(state: State): OwnEvent[] | undefined {
  return inMuster(state) && state.tiles.length === 0 && hasGivenBoard(state)
    ? [{ type: 'map-made', how: 'given', tiles: givenBoard(packOf(state)) }]
    : undefined;
}
