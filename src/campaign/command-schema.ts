import { z } from 'zod';
import { CLUB_COMMANDS } from '../club/club.ts';
import type { GivenToClub } from '../club/features.ts';
import type { Command, CommandOf, CommandRule } from '../engine/contract/command.ts';
import type { RuleSet } from '../engine/contract/rule-set.ts';
import type { StandardCommand } from '../engine/contract/standard-commands.ts';
import { RENAME_PLAYER } from '../engine/players/renaming.ts';
import { REPLACE_PLAYER } from '../engine/players/succession.ts';
import { idField, noFields } from '../engine/validation/fields.ts';
import { memoizeBy } from '../util/memoize.ts';
import { REWIND } from './rewind.ts';

const sharedFields = {
  for: idField.optional().describe('The player in whose place the organiser acts.'),
  seen: z.int().min(1).optional().describe('The version of the view that this command answers.'),
  restoredAt: z.string().max(40).nullish().describe('That view’s `club.restoredAt`.'),
  dice: z
    .array(z.number())
    .optional()
    .describe('The faces that this step rolls. For scripts, and campaigns with real dice.'),
};

const UNDO = {
  summary: 'Take back your last command, if it rolled nothing, revealed nothing and nothing has followed it.',
  fields: noFields,
};

/** Each has a kind of entry of its own. */
const LOG_COMMANDS = { rewind: REWIND, 'replace-player': REPLACE_PLAYER, 'rename-player': RENAME_PLAYER };

/** Every command that code may give without knowing the rule set. */
export type SharedCommand = StandardCommand | CommandOf<typeof LOG_COMMANDS> | GivenToClub;

export type CommandSchema = z.ZodType<Command>;

/** Reads any of a rule set's commands. It validates scripts and requests, and is their OpenAPI schema. */
export const commandSchema = memoizeBy(['commands'], buildSchema);

type Variant = z.ZodObject<{ do: z.ZodLiteral<string> } & typeof sharedFields, z.core.$strict>;

function variant(command: string, { summary, fields }: Pick<CommandRule, 'summary' | 'fields'>): Variant {
  return z.strictObject({ do: z.literal(command), ...fields.shape, ...sharedFields }).describe(summary);
}

function buildSchema({ commands }: RuleSet): CommandSchema {
  const named = [...Object.entries<CommandRule>(commands), ...CLUB_COMMANDS, ...Object.entries(LOG_COMMANDS)];
  const known = [...named.map(([command]) => command), 'undo'].join(', ');
  return z.discriminatedUnion(
    'do',
    [variant('undo', UNDO), ...named.map(([command, rule]) => variant(command, rule))],
    { error: `Expected one of the commands of these rules: ${known}` },
  );
}
