import { z } from 'zod';
import type { CoreBattle } from '../battles/battle.ts';
import { NO_BATTLES, type Ledger } from '../battles/ledger.ts';
import type { Records } from '../records/records.ts';
import { count, id, object, pair, type Stored } from './shapes.ts';

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly army: string;
  /** One who is `leaving` has dropped out, and plays on until the rules let them go. */
  readonly status: 'playing' | 'leaving' | 'left';
  /** The id of the player's side, if any. */
  readonly side?: string | undefined;
}

/** Players who do not fight each other, and win together. */
export interface Side {
  readonly id: string;
  readonly name: string;
  /** Its territory and its results are the side's. Otherwise each player has their own. */
  readonly holdsTogether: boolean;
}

/** What one side has put to the other about a battle. The rule set adds the particulars. */
export interface Terms {
  /** A disputed `result` waits for the organiser. Terms of any other kind are simply declined. */
  readonly kind: string;
}

/** Terms that wait for the word of a battle's other sides. A battle has one proposal at most. */
export interface Proposal<T extends Terms = Terms> {
  readonly battle: string;
  readonly by: string;
  /** The ids of the battle's sides that have still to agree. */
  readonly parties: readonly string[];
  /** The first of them. */
  readonly awaiting: string;
  readonly terms: T;
  readonly dispute: { readonly by: string; readonly reason: string | null } | null;
}

/** The result of a battle that Warmap did not referee. It also has the fields of the rule set's `margin`. */
export const pastResult = object({
  /** A day: 2027-03-09. */
  date: z.iso.date().nullable(),
  round: count.nullable(),
  /** Players or sides. */
  between: pair,
  /** One of the two, or null for a draw. */
  winner: id.nullable(),
  /** Whose win it counts as: the winner's own, or that of the winner's side. */
  credited: id.nullable(),
  points: count.nullable(),
});
export type PastResult = Stored<typeof pastResult>;

/** Somebody who has handed over the seat `id`, and how much was on record by then. */
export interface Predecessor {
  readonly id: string;
  readonly name: string;
  /** How many battles had arisen, and which of them were not over. */
  readonly battles: number;
  readonly leftOpen: readonly string[];
  /** How many of the past results, from the first. */
  readonly pastResults: number;
}

/** The part of a campaign's state that the engine understands. It is plain, immutable data. */
export interface CoreState<
  P extends Player = Player,
  T extends Terms = Terms,
  B extends CoreBattle = CoreBattle,
> {
  readonly options: object;
  readonly players: readonly P[];
  readonly sides: readonly Side[];
  readonly battles: Ledger<B>;
  readonly proposals: readonly Proposal<T>[];
  /** When battles are to be fought, by their ids. */
  readonly dates: Readonly<Record<string, string>>;
  readonly past: readonly PastResult[];
  readonly records: Records;
  /** Oldest first. */
  readonly predecessors: readonly Predecessor[];
  readonly round: number;
  /** Ids of players or of a side. The campaign is over once there is one. */
  readonly winners: readonly string[];
}

/** The engine's part of a state before anything has happened. */
export const NOTHING_PLAYED: Omit<CoreState<never, never, never>, 'options' | 'players' | 'round'> = {
  sides: [],
  battles: NO_BATTLES,
  proposals: [],
  dates: {},
  past: [],
  records: new Map(),
  predecessors: [],
  winners: [],
};

export type TermsOf<State extends CoreState> = State['proposals'][number]['terms'];

export type BattleOf<State extends CoreState> = State['battles']['open'][number];

export type ResultOf<State extends CoreState> = NonNullable<BattleOf<State>['result']>;
