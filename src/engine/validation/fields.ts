import { z } from 'zod';
import { firstRepeat } from '../../util/arrays.ts';
import { figure } from '../../util/text.ts';
import { LIMITS } from '../vocabulary/limits.ts';
import { roleOf, seatOf } from '../vocabulary/seat.ts';

/** Half of a surrogate pair cannot be stored as UTF-8, and SVG has no way to write U+FFFE or U+FFFF. */
function isWhole(text: string): boolean {
  return !/[\p{Cs}\uFFFE\uFFFF]/u.test(text);
}

const BROKEN_CHARACTER = 'This holds a broken character. Type it again';

function lineOfText(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'This cannot be empty')
    .max(longest, `Use ${longest} characters at most`)
    .regex(/^\P{Cc}*$/u, 'Keep this to one line of text')
    .refine(isWhole, BROKEN_CHARACTER);
}

export const nameField = lineOfText(LIMITS.nameLength);
export const reasonField = lineOfText(LIMITS.reasonLength);

/** Text that may run to several lines. */
export function prose(field: z.ZodString): z.ZodString {
  return field.regex(/^[\P{Cc}\n\t]*$/u, 'Keep this to plain text').refine(isWhole, BROKEN_CHARACTER);
}

/** The id of something that exists already: a player, a battle, a tile. */
export const idField = lineOfText(LIMITS.nameLength);

/** The word that stands for the winner of a drawn battle. */
export const DRAW = 'draw';

export function isReservedId(id: string): boolean {
  return id === DRAW || roleOf(seatOf(id)) !== 'player';
}

export const newPlayerIdField = idField.refine((id) => !isReservedId(id), {
  error: ({ input }) => `“${String(input)}” has a meaning of its own, and cannot be a player’s id`,
});

export const pointsField = z
  .int('Give the points as a whole number')
  .min(1, 'Give at least 1 point')
  .max(LIMITS.points, `Give ${figure(LIMITS.points)} points at most`);

const ROUND_HINT = `Give the round as a whole number from 1 to ${LIMITS.rounds}`;
export const roundField = z.int(ROUND_HINT).min(1, ROUND_HINT).max(LIMITS.rounds, ROUND_HINT);

export const seedField = z.union([z.number(), nameField]);

/** What every rule set knows of a player who is named in a script or who joins. */
export const playerFields = { id: newPlayerIdField, name: nameField.optional(), army: nameField };

/** A numeric option. Its `meaning` is "P8: Points per tile behind": pages make a form's label and link of it. */
export function wholeOption(
  least: number,
  most: number,
  printed: number,
  meaning: string,
): z.ZodDefault<z.ZodInt> {
  const hint = `Give a whole number from ${least} to ${most}`;
  return z.int(hint).min(least, hint).max(most, hint).default(printed).describe(meaning);
}

export function switchOption(printed: boolean, meaning: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(printed).describe(meaning);
}

/** A script's players, each with an id of their own. */
export function playerList<Schema extends z.ZodType<{ readonly id: string }>>(
  player: Schema,
): z.ZodDefault<z.ZodArray<Schema>> {
  return z
    .array(player)
    .max(LIMITS.players, `A campaign holds ${LIMITS.players} players at most`)
    .superRefine(distinctIds('player'))
    .default([]);
}

/** A check that no two items of a list share an id. */
export function distinctIds(what: string) {
  return (items: readonly { readonly id: string }[], context: z.RefinementCtx): void => {
    const index = firstRepeat(items, ({ id }) => id);
    if (index >= 0)
      context.addIssue({ code: 'custom', path: [index, 'id'], message: `Another ${what} has this id` });
  };
}

/** The fields of a command that has none. */
export const noFields = z.strictObject({});

export const battleFields = z.strictObject({ battle: idField });

/** A square or a sector, in either letter case. */
export const squareField = z
  .string()
  .overwrite((name) => name.trim().toUpperCase())
  .regex(/^[A-Z][1-9]\d?$/, 'Give a letter and a number, such as D9');

export const dateField = z.iso
  .datetime({ offset: true, error: 'Give a date and a time with its offset, such as 2027-03-09T19:00:00Z' })
  .describe('When the battle is to be fought.');
