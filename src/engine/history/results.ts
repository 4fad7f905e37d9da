import { DateTime } from 'luxon';
import type { Scoreline } from '../bookkeeping.ts';
import type { Campaign } from '../campaign.ts';
import { applyEvents } from '../decide.ts';
import type { Entry } from '../entry.ts';
import { pastOf } from '../past-results.ts';
import type { CoreState, PastResult } from '../state.ts';

export type DatedResult = Scoreline & Pick<PastResult, 'date'>;

/** Every result on record: the past ones, and then each battle's, on the club's day when it was reported. */
export function resultsOf(campaign: Campaign, log: readonly Entry[]): DatedResult[] {
  const { rules, state, club } = campaign;
  const zone = club.timetable.settings?.zone ?? 'utc';
  const closings = closingTimes(campaign, log);
  const fought = state.battles.closed.flatMap((battle) => {
    const [scoreline, at] = [rules.bookkeeping.scoreline(battle), closings.get(battle.id)];
    const date = at === undefined ? null : DateTime.fromISO(at, { zone }).toISODate();
    return scoreline ? [{ ...scoreline, date }] : [];
  });
  return [...pastOf(state), ...fought];
}

function closingTimes({ rules, undone }: Campaign, log: readonly Entry[]): Map<string, string | undefined> {
  const voided = new Set(undone);
  const times = new Map<string, string | undefined>();
  let state: CoreState | undefined;
  for (const entry of log) {
    if (entry.kind === 'founding') state = rules.start(entry.setup);
    if (!state || !('events' in entry) || voided.has(entry.number)) continue;
    const known = state.battles.closed.length;
    state = applyEvents(rules, state, entry.events);
    for (const { id } of state.battles.closed.slice(known)) times.set(id, entry.at);
  }
  return times;
}
