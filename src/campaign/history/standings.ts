import type { RuleSet } from '../../engine/contract/rule-set.ts';
import { ranked, type Quantity } from '../../engine/contract/standings.ts';
import type { CoreState } from '../../engine/log/state.ts';
import { titleOf } from '../../engine/players/players.ts';
import { recordOf } from '../../engine/records/records.ts';
import { recordInWords } from '../../util/text.ts';

export interface Standing {
  readonly id: string;
  readonly name: string;
  /** How many of the `unit` it holds, and how many more than before. */
  readonly count: number;
  readonly change: number;
  readonly record: string;
  /** What ranks it ahead of that count, the weightiest first. */
  readonly deciders: readonly Quantity[];
}

export interface StandingsTable {
  /** "tile". */
  readonly unit: string;
  readonly standings: readonly Standing[];
}

/** In the rule set's own order, which every page takes from here. */
export function standingsOf(rules: RuleSet, before: CoreState, after: CoreState): StandingsTable {
  const now = rules.standings(after);
  const held = countsIn(rules, before);
  const standings = ranked(after, now).map(
    ({ id, count, record = recordInWords(recordOf(after, id)), deciders = [] }) => ({
      id,
      name: titleOf(after, id),
      count,
      record,
      deciders,
      change: count - (held.get(id) ?? 0),
    }),
  );
  return { unit: now.unit, standings };
}

/** Whether setting up is over. Until then, territory is being dealt out, and is neither won nor lost. */
export function hasBegun(rules: RuleSet, state: CoreState): boolean {
  return state.winners.length > 0 || rules.reporting.hasBegun(state);
}

/** How much each player, or each side, holds. */
export type Counts = ReadonlyMap<string, number>;

export function countsIn(rules: RuleSet, state: CoreState): Counts {
  return new Map(rules.standings(state).holders.map(({ id, count }) => [id, count]));
}
