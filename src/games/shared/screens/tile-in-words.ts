import type { View } from '../../../campaign/view.ts';
import { playerName } from '../../../web/campaign/seat-context.ts';
import type { Tile } from '../rules/tiles.ts';
import { buildingIn, groundIn, PRINTED_KINDS } from '../vocabulary/tiles.ts';

export function tileInWords(
  view: Pick<View, 'players' | 'sideNames'>,
  { name, terrain, piece, owner }: Tile,
  kinds = PRINTED_KINDS,
): string {
  const holder = owner === null ? 'unclaimed' : `held by ${playerName(view, owner)}`;
  return [
    name,
    groundIn(kinds, terrain).name,
    ...(piece ? [buildingIn(kinds, piece).name] : []),
    holder,
  ].join(', ');
}
