import type { z } from 'zod';
import type { GameEvent } from '../log/events.ts';
import type { EventShapes } from '../log/shapes.ts';
import type { CoreState, TermsOf } from '../log/state.ts';
import type { Cells } from './standings.ts';

/** What a rule set says about its campaigns as files. docs/reference/files.md describes them. */
export interface Archive<State extends CoreState = CoreState, Start = object> {
  /** Reads a set-up as the founding entry holds it. */
  readonly setup: z.ZodType<Start>;
  /** The rule set's own events. */
  readonly events: EventShapes;
  /** Reads the options as an event holds them, where those differ from one campaign to another. */
  readonly options?: z.ZodType<object>;
  readonly terms: z.ZodType<TermsOf<State>>;
  /** The `players` and the board of a script that starts from this state. They hold no secret. */
  script(state: State): object;
  /** The bare ground, as the fields of the rule set's `draw-map`. Undefined until there is any. */
  ground(state: State): object | undefined;
  /** A spreadsheet of two sample players, with a column for each thing that `join` asks. */
  readonly roster: Cells;
  /** The side that a spreadsheet means by another name than its own. */
  readonly sideNamed?: (name: string) => string | undefined;
  /** Any rule set whose events name an audience has these. */
  readonly secrets?: Secrets<State>;
}

export interface Secrets<State extends CoreState> {
  /** Whether an event that `reveals` speaks of this secret one, supposing that no later one has replaced it. */
  speaksOf(revealing: GameEvent, secret: GameEvent): boolean;
  /** A secret event as everybody knows it from these. What they leave unsaid is withheld. */
  asKnown(secret: GameEvent, revealing: readonly GameEvent[]): GameEvent;
  /** The state with this player out of the audience of every secret that it holds. */
  hiddenFrom(state: State, player: string): State;
  /** The events by which play goes on from a state that lacks a withheld secret. None, if it lacks none. */
  resumption(state: State): readonly GameEvent[];
}

/** Whether play cannot go on from a state as it is, since an export left out a secret that it holds. */
export function lacksSecret({ secrets }: Archive, state: CoreState): boolean {
  return (secrets?.resumption(state).length ?? 0) > 0;
}
