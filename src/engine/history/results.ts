import { DateTime } from 'luxon';
import type { Scoreline } from '../bookkeeping.ts';
import { fold, type Campaign } from '../campaign.ts';
import type { Entry } from '../entry.ts';
import { pastOf } from '../past-results.ts';
import type { PastResult } from '../state.ts';
import { stepsFrom } from './past.ts';

export type DatedResult = Scoreline & Pick<PastResult, 'date'>;

/** What a spreadsheet is written from, and compared with. */
export interface ResultsOnRecord {
  /** The past ones, and then each battle's, on the club's day when it was reported. */
  readonly results: readonly DatedResult[];
  /** The names that seats have had and no longer have, oldest first. */
  readonly formerNames: readonly FormerName[];
}

export interface FormerName {
  readonly id: string;
  readonly name: string;
}

export function resultsOnRecord(campaign: Campaign, log: readonly Entry[]): ResultsOnRecord {
  const { rules, state, club } = campaign;
  const closings = new Map<string, string | undefined>();
  const formerNames: FormerName[] = [];
  for (const { before, after } of stepsFrom(fold([rules], log.slice(0, 1)), log.slice(1), campaign)) {
    const [was, now] = [before.state, after.state];
    for (const { id } of now.battles.closed.slice(was.battles.closed.length))
      closings.set(id, after.latest.at);
    formerNames.push(...was.players.filter(({ name }, seat) => name !== now.players[seat]?.name));
  }
  const zone = club.timetable.settings?.zone ?? 'utc';
  const fought = state.battles.closed.flatMap((battle) => {
    const [scoreline, at] = [rules.bookkeeping.scoreline(battle), closings.get(battle.id)];
    const date = at === undefined ? null : DateTime.fromISO(at, { zone }).toISODate();
    return scoreline ? [{ ...scoreline, date }] : [];
  });
  return { results: [...pastOf(state), ...fought], formerNames };
}
