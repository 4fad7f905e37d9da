import { listOf, pluralOf } from '../../util/text.ts';
import type { StandingsTable } from '../history/standings.ts';

/** What a holder had when play began, and then at the end of each round. */
export function heldByRound({
  start,
  counts,
}: {
  readonly start: number;
  readonly counts: readonly number[];
}): number[] {
  return [start, ...counts.slice(1)];
}

/** "Standings, in tiles", or "Standings, by months, planets and tiles". */
export function standingsHeading({ unit, standings: [leader] }: StandingsTable): string {
  const units = [...(leader?.deciders ?? []), { unit }].map((one) => pluralOf(one.unit));
  return `Standings, ${units.length > 1 ? 'by' : 'in'} ${listOf(units)}`;
}
