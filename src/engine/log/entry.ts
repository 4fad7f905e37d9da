import type { Seat } from '../vocabulary/seat.ts';
import type { GameEvent } from './events.ts';

/** The version of the shapes in this file, and of every rule set's events. */
export const FORMAT = 2;

interface Logged {
  /** Its place in the campaign's log, from 1. */
  readonly number: number;
  readonly by: Seat;
  /** ISO 8601, by the server's clock. A script has none. */
  readonly at?: string | undefined;
  /** Warmap did it by itself, in the organiser's place, because its time had come. */
  readonly byClock?: true;
}

/** What a campaign starts from. */
export interface Setup {
  readonly options: object;
  readonly players: readonly { readonly id: string }[];
  readonly position?: object | null | undefined;
}

/** The first entry. It carries the options in full, so that a later change of default alters no campaign. */
export interface Founding extends Logged {
  readonly kind: 'founding';
  readonly name: string;
  readonly rules: string;
  readonly setup: Setup;
  readonly events: readonly GameEvent[];
}

/** All that came of one command. */
export interface Play extends Logged {
  readonly kind: 'play';
  /** The player in whose place the organiser acted. */
  readonly for: string | null;
  readonly events: readonly GameEvent[];
  /** It rolled or revealed something, so nobody may undo it. */
  readonly barrier: boolean;
  /** It was a step of the script that the campaign was made from, and its dice may have been written there. */
  readonly scripted?: true;
  /** Its dice were real ones, typed in by whoever gave the command. */
  readonly typed?: true;
}

export interface Undoing extends Logged {
  readonly kind: 'undoing';
  readonly for: string | null;
  /** The number of the entry that no longer counts. */
  readonly undone: number;
  /** The players whom undoing a rewind brings back. Their links stay ended. */
  readonly reseated?: readonly string[] | undefined;
}

/** A seat was given a new link, and its old one ended. The new one shows no secret from before it. */
export interface Reissue extends Logged {
  readonly kind: 'reissue';
  readonly seat: Seat;
}

/** The organiser took play back to how it stood after an earlier entry. The plays since no longer count. */
export interface Rewinding extends Logged {
  readonly kind: 'rewinding';
  readonly to: number;
  readonly reason: string;
  /** The players who had joined since, and whose links end. */
  readonly unseated: readonly string[];
  /** Something hidden had been shown since, which nobody can be made to forget. */
  readonly revealed: boolean;
  /** The waits of that time go on by the clocks that they had. Without this, every clock starts again. */
  readonly keepsClocks?: true;
}

/** Somebody else took over a player's seat. It is no part of play, so neither an undo nor a rewind gives it back. */
export interface Succession extends Logged {
  readonly kind: 'succession';
  readonly seat: Seat;
  readonly name: string;
}

/** A player's name was put right. It is the same person, so the past goes by the new name too. It is no part of play. */
export interface Renaming extends Logged {
  readonly kind: 'renaming';
  readonly seat: Seat;
  readonly was: string;
  readonly name: string;
}

/** An event of a club feature, which is no part of play. */
export interface ClubEntry extends Logged {
  readonly kind: 'minute';
  /** The feature's name. */
  readonly affair: string;
  readonly event: GameEvent;
}

/** A campaign is its log of entries. Everything else is folded from them. */
export type Entry = Founding | Play | Undoing | Rewinding | Succession | Renaming | Reissue | ClubEntry;

/** The seat whose link an entry replaces, if it replaces one. */
export function relinkedBy(entry: Entry): Seat | undefined {
  return entry.kind === 'reissue' || entry.kind === 'succession' ? entry.seat : undefined;
}
