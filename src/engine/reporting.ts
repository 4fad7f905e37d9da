import type { GameEvent } from './events.ts';
import type { CoreState } from './state.ts';

/** The squares that one holder's force passed through, from where it started. */
export interface Trail {
  readonly holder: string;
  readonly path: readonly string[];
}

/** What a rule set tells the writer of its bulletins. */
export interface Reporting<State extends CoreState = CoreState, Event extends GameEvent = GameEvent> {
  /** "round", or "turn". */
  readonly roundWord: string;
  /** Whether an event belongs among the moves and changes. Results are reported apart from these. */
  isNews(event: Event): boolean;
  /** Whether a bulletin follows this event. A rule set without it has one after each club night. */
  endsRound?(event: Event): boolean;
  /** The moves that an event made, where two boards alone would not show who went where. */
  trailsOf?(event: Event): readonly Trail[];
  /** The holders of territory, the leader first, each with its record in a few words. */
  ranking(state: State): readonly { readonly id: string; readonly record: string }[];
}
