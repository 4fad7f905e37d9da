import { z } from 'zod';
import type { Pair } from '../../../../engine/battles/battle.ts';
import { idField } from '../../../../engine/validation/fields.ts';
import type { Path } from '../../../../engine/validation/problems.ts';
import type { Problem } from '../../../../engine/validation/refusal.ts';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { figure } from '../../../../util/text.ts';
import type { GivenTile, Tile } from '../../../shared/rules/tiles.ts';
import { MAIN_MAP } from '../../../shared/vocabulary/tiles.ts';
import { distinctLinks, proposedLinks } from '../../vocabulary/links.ts';
import { SHAPES } from '../../vocabulary/pack-terms.ts';
import { packOf } from '../pack/pack.ts';
import type { State } from '../state.ts';
import { hasLinks } from './neighbours.ts';

/** The links of a board, as users give them. */

export const linksField = z
  .array(z.tuple([idField, idField]).readonly())
  .max(LIMITS.links, `A map has ${figure(LIMITS.links)} links at most`)
  .readonly();

/** What is wrong with a board's places and links, whose fields lie `within` this path. */
export function flawsInLinks(
  state: State,
  tiles: readonly Pick<GivenTile, 'id' | 'map'>[],
  links: readonly Pair[] | undefined,
  ...within: Path
): Problem[] {
  const flaw = (message: string, ...path: Path): Problem[] => [{ path: [...within, ...path], message }];
  if (!hasLinks(state))
    return links?.length
      ? flaw(`These rules are played on ${SHAPES[packOf(state).board.shape]}, and take no links`, 'links')
      : [];
  if (tiles.length > LIMITS.places)
    return flaw(`A map with links has ${LIMITS.places} places at most`, 'tiles');
  const apart = tiles.findIndex(({ map }) => map !== MAIN_MAP);
  if (apart >= 0) return flaw('A board with links is one map', 'tiles', apart, 'map');
  const ids = new Set(tiles.map(({ id }) => id));
  return (links ?? []).flatMap(([a, b], index) => {
    const unknown = [a, b].find((id) => !ids.has(id));
    if (unknown !== undefined) return flaw(`There is no place “${unknown}”`, 'links', index);
    return a === b ? flaw('A link joins two different places', 'links', index) : [];
  });
}

/** The field `links` of an event or a position: those given or else proposed, on a board that has any. */
export function linksFor(
  state: Pick<State, 'pack'>,
  tiles: readonly Pick<Tile, 'id' | 'at'>[],
  given?: readonly Pair[],
): { links?: readonly Pair[] } {
  return hasLinks(state) ? { links: given ? distinctLinks(given) : proposedLinks(tiles) } : {};
}
