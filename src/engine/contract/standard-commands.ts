import type { z } from 'zod';
import { agreementCommands } from '../battles/agreement.ts';
import { awardCommand } from '../battles/awarding.ts';
import { correctionFields, type CorrectionPrompt } from '../battles/correcting.ts';
import { setDate } from '../battles/dates.ts';
import { endCampaignCommand } from '../battles/ending.ts';
import { callOffCommand } from '../battles/fighting.ts';
import type { BattleRules } from '../battles/proposals.ts';
import type { Margin } from '../battles/results.ts';
import { editMapCommand } from '../editing/map-editing.ts';
import { setOptionsCommand } from '../editing/options.ts';
import type { GameEvent } from '../log/events.ts';
import type { CoreState } from '../log/state.ts';
import { changeArmyCommand } from '../players/army-change.ts';
import type { JoinPrompt } from '../players/joining.ts';
import { dropOutCommand } from '../players/leaving.ts';
import { pastResultCommands } from '../records/past-corrections.ts';
import { battleFields } from '../validation/fields.ts';
import type { Seat } from '../vocabulary/seat.ts';
import type { BattlePrompt, CommandOf, CommandRule, PromptsOf } from './command.ts';

/** The commands that the engine, the forecast and the shared screens know by name. */

/** Those that need nothing more from a rule set than its `BattleRules` and its margin. */
export function standardCommands<
  State extends CoreState,
  Event extends GameEvent,
  Shape extends z.ZodRawShape,
>(
  battles: BattleRules<State, Event>,
  margin: Margin<Shape>,
): Record<'set-date', typeof setDate> &
  ReturnType<typeof agreementCommands<State, Event>> &
  ReturnType<typeof pastResultCommands<Shape>> {
  return { 'set-date': setDate, ...agreementCommands(battles), ...pastResultCommands(margin) };
}

/** A command to whose fields a rule set may add. */
type Open<Shape extends z.ZodRawShape, Prompt extends object> = CommandRule<
  CoreState,
  GameEvent,
  z.ZodObject<Shape, z.core.$loose>,
  Prompt
>;

type Needed = ReturnType<typeof standardCommands<CoreState, GameEvent, z.ZodRawShape>> & {
  join: Open<z.ZodRawShape, JoinPrompt & { readonly armies?: readonly unknown[] }>;
  report: Open<typeof battleFields.shape, BattlePrompt>;
  'set-options': ReturnType<typeof setOptionsCommand>;
  'end-campaign': ReturnType<typeof endCampaignCommand>;
};

interface Optional {
  award: ReturnType<typeof awardCommand>;
  'call-off': ReturnType<typeof callOffCommand>;
  'correct-result': Open<Omit<typeof correctionFields.shape, 'winner'>, CorrectionPrompt>;
  'change-army': ReturnType<typeof changeArmyCommand>;
  'drop-out': ReturnType<typeof dropOutCommand>;
  'edit-map': ReturnType<typeof editMapCommand>;
}

type Standard = Needed & Pick<Optional, keyof Optional>;

export type StandardCommand = CommandOf<Standard>;
export type StandardPrompts = PromptsOf<Standard>;

/** What a rule set's table of commands must have, and the prompts that those of these names must give. */
export type StandardRules<State extends CoreState> = Record<keyof Needed, object> & {
  readonly [Name in keyof Standard]?: { prompt(state: State, actor: Seat): StandardPrompts[Name] };
};
