import type { z } from 'zod';
import type { BattleFilter } from '../battles/ledger.ts';
import type { Margin } from '../battles/results.ts';
import type { Dice } from '../dice/dice.ts';
import type { OptionsSchema } from '../editing/options.ts';
import type { Setup } from '../log/entry.ts';
import type { GameEvent, OptionChange, Proposed } from '../log/events.ts';
import type { BattleOf, CoreState } from '../log/state.ts';
import type { Refusal } from '../validation/refusal.ts';
import type { Board, Position } from '../views/board.ts';
import type { Line } from '../views/lines.ts';
import type { Pace, Wait } from '../views/waits.ts';
import type { Seat } from '../vocabulary/seat.ts';
import type { Archive } from './archive.ts';
import type { ArmyRules } from './army-rules.ts';
import type { CommandRule } from './command.ts';
import type { Forecasting } from './forecasting.ts';
import type { Packs } from './packs.ts';
import type { Reporting } from './reporting.ts';
import type { Rulebook } from './rulebook.ts';
import type { StandardRules } from './standard-commands.ts';
import type { Standings } from './standings.ts';

/** A battle in words, for calendars, bulletins and the desk. It holds no secret. */
export interface BattleSummary {
  /** "Ana against Bo". */
  readonly title: string;
  /** "Ana beats Bo". Null until it has a result. */
  readonly result: string | null;
}

/** A campaign for the random player to play: to its end in the tests, and part of the way in the demo. */
export interface Sample<State extends CoreState = CoreState> {
  readonly name: string;
  /** A script's `options`, `players` and `position`. */
  readonly setup: object;
  /** How often each command is chosen, against 100 for one that is not named. */
  readonly habits: Readonly<Record<string, number>>;
  /** Whether play has come to a moment worth showing. */
  worthShowing(state: State): boolean;
}

/** A campaign's rules: a record of pure functions. docs/architecture.md explains how they fit together. */
export interface RuleSet<
  State extends CoreState = CoreState,
  Event extends GameEvent = GameEvent,
  Start extends Setup = Setup,
> {
  readonly id: string;
  /** The folder in `games` that has its art and its screens. */
  readonly game: string;
  readonly name: string;
  readonly summary: string;
  /** "round", or "turn". */
  readonly roundWord: string;

  /** Reads a script's `options`, `players` and `position`, and fills in every default. */
  readonly setup: z.ZodType<Start>;
  /** The part of `setup` that reads the options. Pages make their form from it. */
  readonly optionsSchema: OptionsSchema<Start['options']>;
  readonly commands: Readonly<Record<string, CommandRule<State>>> & StandardRules<State>;
  /** The state before any event. */
  start(setup: Start): State;
  /** What follows of itself: a victory, a lapse, the next round. Asked after each command until nothing does. */
  consequences(state: State, dice: Dice): readonly GameEvent[];
  /** Records a fact. Consults no rule and rolls nothing. */
  apply(state: State, event: Event): State;
  /** What a change of the options does to the rest of the state, such as to its sides. */
  withOptions(state: State): State;
  /** Names the present go. When the name changes, the decisions of the last one have passed. */
  go(state: State): string;
  /** All that is awaited, with what to do if it does not come. Asked after each entry, so it must be quick. */
  waits(state: State): readonly Wait[];
  readonly pace: Pace;
  /** Asked after every entry, so it shares the state's parts and copies none. */
  position(state: State): Position;
  /** Built field by field: no part of the state reaches a viewer by accident. */
  view(state: State, viewer: Seat, showBattle: BattleFilter): Board;
  /** An event's lines in the chronicle. The state may be a later one, and serves only for names. */
  describe(event: Event, state: State): readonly Line[];
  /** "Ana challenges Bo at 1,500 points." */
  describeProposal(proposal: Proposed<State>, state: State): Line;
  /** The line for a change of an option that is more than a number or a switch. */
  describeOption?(change: OptionChange, state: State): Line | undefined;
  battleSummary(state: State, battle: BattleOf<State>): BattleSummary;
  readonly margin: Margin;
  /** Asked for every view. */
  standings(state: State): Standings;
  readonly reporting: Reporting<State, Event>;
  readonly armies: ArmyRules<State>;
  readonly archive: Archive<State, Start>;
  readonly forecasting: Forecasting<State>;
  /** Why a rewind may not come back to this state, now that what was hidden in it may have been shown. */
  spoiledByHindsight?(state: State): Refusal | undefined;
  rulebook(options: Start['options']): Rulebook;
  /** Where it plays rules packs. */
  readonly packs?: Packs<State>;
  /** The rule set as it stands in one campaign, whose pack may give it another name, other options and other clauses. */
  inForce(state: State): RuleSet<State, Event, Start>;
  readonly samples: readonly Sample<State>[];
}
