import type { Fact } from '../../../engine/editing/map-changes.ts';
import type { CoreState } from '../../../engine/log/state.ts';
import { nameOf } from '../../../engine/players/players.ts';
import { withArticle } from '../../../util/text.ts';
import { buildingIn, groundIn, mapName, type Kinds } from '../vocabulary/tiles.ts';
import { placeName } from '../vocabulary/place-names.ts';
import { tileFrom, type GivenTile, type Tile } from './tiles.ts';

/** An edit's tiles. One that is given no name keeps its own, or takes one that none of the `known` tiles has had. */
export function editedTiles(
  given: readonly GivenTile[],
  before: readonly Tile[],
  known: readonly Tile[],
): Tile[] {
  const names = new Map(before.map(({ id, name }) => [id, name]));
  const taken = new Set([...known, ...given].map(({ name }) => name));
  let next = known.length;
  const freshName = (): string => {
    // Names come round again in the end, so a taken one is passed over only once.
    while (taken.delete(placeName(next))) next++;
    return placeName(next++);
  };
  return given.map((tile, index) =>
    tileFrom({ ...tile, name: tile.name ?? names.get(tile.id) ?? freshName() }, index),
  );
}

/** All that an edit can change about some tiles, which may be those of a `planet`. */
export function tileFacts(
  state: CoreState,
  tiles: readonly Tile[],
  kinds: Kinds,
  planet?: { readonly id: string; readonly name: string },
): Fact[] {
  return tiles.flatMap(({ id, name, map, at, terrain, piece, owner }) => {
    const fact = (topic: string, value: string, blank?: string): Fact => ({
      key: JSON.stringify([topic, planet?.id, id]),
      topic: planet ? `On ${planet.name}, ${topic.toLowerCase()}` : topic,
      subject: name,
      value,
      blank,
    });
    return [
      fact('Name of', name),
      fact('Place of', `row ${at[1]}, place ${at[0]}${planet ? '' : ` of ${mapName(map)}`}`),
      fact('Terrain of', groundIn(kinds, terrain).name, 'off the map'),
      ...(piece ? [fact('Piece on', withArticle(buildingIn(kinds, piece).name), 'none')] : []),
      ...(owner === null ? [] : [{ ...fact('Holder of', nameOf(state, owner), 'nobody'), id: owner }]),
    ];
  });
}
