import type { DatedResult, ResultsOnRecord } from '../../engine/history/results.ts';
import { groupBy, unique } from '../../engine/lists.ts';
import { nameOf } from '../../engine/players.ts';
import type { CoreState } from '../../engine/state.ts';

/** A result is `new`, is `known` already, or is `at-odds` with one that the same two have on record for that day. */
export type Novelty = 'new' | 'known' | 'at-odds';

/** Sets results against the record. One on record answers for one row, so two games on one night are both kept. */
export function noveltyOf(
  state: CoreState,
  rows: readonly DatedResult[],
  { results, formerNames }: ResultsOnRecord,
): Novelty[] {
  // By name, as a file has them: a player who left and joined again has had two ids, and a seat may have had two names.
  const formerly = groupBy(formerNames, ({ id }) => id);
  const namesOf = (id: string): string[] =>
    unique([nameOf(state, id), ...(formerly.get(id) ?? []).map(({ name }) => name)]);
  const filed = groupBy(
    results.flatMap((result, index) => {
      const [one, other] = result.between;
      return namesOf(one).flatMap((first) =>
        namesOf(other).map((second) => ({ index, ...meetingOf(result, [first, second]) })),
      );
    }),
    ({ key }) => key,
  );

  const taken = new Set<number>();
  const take = (row: DatedResult, sameWinner: boolean): boolean => {
    const { key, winner } = meetingOf(
      row,
      row.between.map((id) => nameOf(state, id)),
    );
    const match = filed
      .get(key)
      ?.find((one) => !taken.has(one.index) && (!sameWinner || one.winner === winner));
    if (match) taken.add(match.index);
    return match !== undefined;
  };
  const known = rows.map((row) => take(row, true));
  return rows.map((row, index) => {
    if (known[index]) return 'known';
    return row.date !== null && take(row, false) ? 'at-odds' : 'new';
  });
}

/** Who met and when, and the winner's name, if the two go by these names. */
function meetingOf(
  { date, round, between, winner }: DatedResult,
  names: readonly string[],
): { readonly key: string; readonly winner: string | undefined } {
  return {
    key: JSON.stringify([date ?? round, names.toSorted()]),
    winner: winner === null ? undefined : names[between.indexOf(winner)],
  };
}
