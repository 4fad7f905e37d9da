import { present } from '../../util/arrays.ts';

/** What every rule set's result comes to. The rule set adds the particulars. */
export interface Result {
  /** The id of one of the battle's sides, or null for a draw. */
  readonly winner: string | null;
}

/** One end of a table. */
export interface BattleSide {
  /** The name that a result gives: a player's id, or that of a side of the campaign. */
  readonly id: string;
  /** Null where any player of that side of the campaign may fight for it. */
  readonly players: readonly string[] | null;
  /** What its players bring between them. Null until that is worked out. */
  readonly points: number | null;
  /** What each of them brings, unless they share those evenly. */
  readonly shares?: readonly number[];
}

/** All that a view's battles have in common. */
export interface Numbered {
  /** `b1`, `b2`, … in the order in which the battles arose. */
  readonly id: string;
  /** Its result was disputed, and the organiser ruled. */
  readonly settled?: true | undefined;
}

/** A battle of any number of sides. The rule set adds the particulars. */
export interface CoreBattle extends Numbered {
  /** The round in which it arose or, if the rules say so, in which its result counts. */
  readonly round: number;
  /** It is `proposed` while it is only a challenge. The other words are the rule set's. */
  readonly status: string;
  /** The points that it is fought at, before any bonus. Null where it has no such figure. */
  readonly size: number | null;
  /** The challenger or the attacker first. */
  readonly sides: readonly BattleSide[];
  readonly result: Result | null;
}

/** The side of a player who fights alone. */
export function alone(player: string, points: number | null = null): BattleSide {
  return { id: player, players: [player], points };
}

/** The ids of a battle's sides. */
export function contendersIn({ sides }: Pick<CoreBattle, 'sides'>): string[] {
  return sides.map(({ id }) => id);
}

export type Pair = readonly [string, string];

/** The same, for a battle that the rules know to have two. */
export function pairOf({ sides: [first, second] }: CoreBattle): Pair {
  return [present(first, 'a first side').id, present(second, 'a second side').id];
}

export function opponentOf([a, b]: Pair, contender: string): string {
  return contender === a ? b : a;
}

/** For `apply`: a sheet with a half for each player who fights alone, and the sides that it gives. */
export function withSheet<Half extends { readonly player: string; readonly points: number }>(
  sheet: readonly Half[],
): { sheet: readonly Half[]; sides: BattleSide[] } {
  return { sheet, sides: sheet.map(({ player, points }) => alone(player, points)) };
}
