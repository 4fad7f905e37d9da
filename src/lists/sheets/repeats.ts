import type { DatedResult } from '../../engine/history/results.ts';
import { nameOf } from '../../engine/players.ts';
import type { CoreState } from '../../engine/state.ts';

/** A result is `new`, is `known` already, or is `at-odds` with one that the same two have on record for that day. */
export type Novelty = 'new' | 'known' | 'at-odds';

/** Sets results against the record. One on record answers for one row, so two games on one night are both kept. */
export function noveltyOf(
  state: CoreState,
  results: readonly DatedResult[],
  record: readonly DatedResult[],
): Novelty[] {
  // By name, as a file has them: a player who left and joined again has had two ids.
  const meeting = ({ date, round, between }: DatedResult): string =>
    JSON.stringify([date ?? round, between.map((id) => nameOf(state, id)).sort()]);
  const outcome = (result: DatedResult): string =>
    JSON.stringify([meeting(result), result.winner && nameOf(state, result.winner)]);

  const [outcomes, meetings] = [tally(record.map(outcome)), tally(record.map(meeting))];
  const known = results.map((result) => outcomes.take(outcome(result)) && meetings.take(meeting(result)));
  return results.map((result, index) => {
    if (known[index]) return 'known';
    return result.date !== null && meetings.take(meeting(result)) ? 'at-odds' : 'new';
  });
}

function tally(keys: readonly string[]): { take(key: string): boolean } {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return {
    take(key) {
      const count = counts.get(key) ?? 0;
      counts.set(key, count - 1);
      return count > 0;
    },
  };
}
