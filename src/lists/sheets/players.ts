import type { Campaign } from '../../engine/campaign.ts';
import { ruleFor } from '../../engine/decide.ts';
import type { Dice } from '../../engine/dice.ts';
import { LIMITS } from '../../engine/limits.ts';
import { present } from '../../engine/lists.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { ORGANISER } from '../../engine/seat.ts';
import { submit } from '../../engine/submit.ts';
import { countOf } from '../../engine/words.ts';
import { BadRow, isBlank, loosened, pointsIn, quoted } from './cells.ts';
import type { Row } from './read-sheets.ts';

/** The campaign once a row's player has joined, and the player in words. Columns that `join` does not ask for are passed over. */
export function joinFrom(
  campaign: Campaign,
  { cells }: Row<'players'>,
  dice: Dice,
  now: string,
): { readonly campaign: Campaign; readonly text: string } {
  const { fields } = present(ruleFor(campaign.rules, 'join'), 'the command to join');
  const asked = (column: 'side' | 'fleet'): string => (column in fields.shape ? (cells[column] ?? '') : '');
  const { name = '', army = '' } = cells;
  if (name === '') throw new BadRow(`There is no name${army && ` beside ${quoted(army)}`}.`);
  if (army === '') throw new BadRow(`${quoted(name)} has no army.`);
  const side = isBlank(asked('side')) ? undefined : loosened(asked('side'));
  const fleet = pointsIn(asked('fleet'), LIMITS.points);

  const read = fields.safeParse({ name, army, ...(side !== undefined && { side }), ...(fleet && { fleet }) });
  if (!read.success) {
    const { path, message } = present(read.error.issues[0], 'an issue');
    const column = path[0] as keyof typeof cells;
    throw new BadRow(`The ${column} ${quoted(cells[column] ?? '')} will not do. ${message}.`);
  }
  const joined = submit(campaign, ORGANISER, { ...read.data, do: 'join' }, dice, now);
  if (isRefusal(joined)) throw new BadRow(`${quoted(name)} cannot join. ${joined.message}`);
  const withFleet = fleet ? `, with a fleet of ${countOf(fleet, 'point')}` : '';
  return { campaign: joined, text: `${name}: ${army}${withFleet}` };
}
