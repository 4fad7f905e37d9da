import { dequal } from 'dequal/lite';
import { present } from '../../util/arrays.ts';
import { amendBattle } from '../battles/ledger.ts';
import { withoutResult } from '../players/predecessors.ts';
import { recordsAfter, type Counted } from '../records/records.ts';
import type { CoreEvent, CoreEventCalled } from './events.ts';
import type { CoreState, PastResult, Proposal } from './state.ts';

/** The dates of the battles that are still open. */
export function datesOf({ dates, battles }: CoreState): Record<string, string> {
  return Object.fromEntries(
    Object.entries(dates).filter(([battle]) => battles.open.some(({ id }) => id === battle)),
  );
}

/** A win goes on the record of the winner's side too, if that was `credited` with it. */
function counted({ between, winner, credited }: PastResult, times: Counted['times']): Counted {
  const sides = between.map((id) => ({ id: id === winner ? (credited ?? id) : id, players: [id] }));
  return { sides, winner: credited, times };
}

function withPastChanged(
  { past, records, predecessors }: CoreState,
  { was, now }: CoreEventCalled<'past-result-changed'>,
): Partial<CoreState> {
  const index = past.findIndex((result) => dequal(result, was));
  if (index < 0) throw new Error('Expected the result that is changed to be on record');
  const without = recordsAfter(records, [counted(was, -1)]);
  return now
    ? { past: past.with(index, now), records: recordsAfter(without, [counted(now, 1)]) }
    : { past: past.toSpliced(index, 1), records: without, predecessors: withoutResult(predecessors, index) };
}

function changesOf(state: CoreState, event: CoreEvent): Partial<CoreState> {
  const without = (battle: string): Proposal[] => state.proposals.filter((open) => open.battle !== battle);
  const amended = (battle: string, change: (open: Proposal) => Partial<Proposal>): Partial<CoreState> => ({
    proposals: state.proposals.map((open) => (open.battle === battle ? { ...open, ...change(open) } : open)),
  });
  switch (event.type) {
    case 'proposed': {
      const { battle, by, awaiting, others = [], terms } = event;
      return {
        proposals: [
          ...without(battle),
          { battle, by, parties: [awaiting, ...others], awaiting, terms, dispute: null },
        ],
      };
    }
    case 'proposal-accepted':
      return amended(event.battle, (open) => {
        const parties = open.parties.filter((side) => side !== event.side);
        return { parties, awaiting: present(parties[0], 'a side that has still to agree') };
      });
    case 'disputed':
      return amended(event.battle, () => ({ dispute: { by: event.by, reason: event.reason } }));
    case 'proposal-closed':
      return { proposals: without(event.battle) };
    case 'dispute-settled':
      return {
        proposals: without(event.battle),
        battles: amendBattle(state.battles, event.battle, { settled: true }),
      };
    case 'proposal-repeated':
    case 'correction-incomplete':
      return {};
    case 'battle-dated': {
      const kept = Object.entries(datesOf(state)).filter(([battle]) => battle !== event.battle);
      return {
        dates: Object.fromEntries(event.date === null ? kept : [...kept, [event.battle, event.date]]),
      };
    }
    case 'results-recorded':
      return {
        past: [...state.past, ...event.results],
        records: recordsAfter(
          state.records,
          event.results.map((result) => counted(result, 1)),
        ),
      };
    case 'past-result-changed':
      return withPastChanged(state, event);
    case 'options-set':
      return { options: event.options };
    case 'won':
      return { winners: event.winners, proposals: [] };
  }
}

export function applyCoreEvent(state: CoreState, event: CoreEvent): CoreState {
  return { ...state, ...changesOf(state, event) };
}
