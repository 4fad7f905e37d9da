import { ARMY_LIST_LIMITS } from '../limits.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import type { ArmyList } from './army-list.ts';

/** A list as a reader finds it: untidy, and with the entries that are free. */
export type Findings = Omit<ArmyList, 'points'>;

export function makeList({ name, faction, declaredPoints, entries }: Findings): ArmyList {
  const paid = entries
    .map((entry) => ({ ...entry, points: checked(entry.points) }))
    .filter(({ points }) => points !== 0);
  if (paid.length > ARMY_LIST_LIMITS.entries)
    throw new UnreadableFile(
      `The list has more than ${ARMY_LIST_LIMITS.entries} entries, which is the limit.`,
    );
  return {
    name: tidy(name),
    faction: tidy(faction),
    points: checked(total(paid)),
    declaredPoints: declaredPoints === null ? null : checked(declaredPoints),
    entries: paid.map((entry) => ({ ...entry, name: tidy(entry.name) ?? 'Unnamed unit' })),
  };
}

export function total(priced: readonly { readonly points: number }[]): number {
  return priced.reduce((sum, { points }) => sum + points, 0);
}

/** Some wargear costs a fraction of a point, and sums of fractions need rounding. */
function checked(points: number): number {
  if (Math.abs(points) <= ARMY_LIST_LIMITS.points) return Math.round(points * 100) / 100;
  throw new UnreadableFile(
    `The list costs more than ${ARMY_LIST_LIMITS.points.toLocaleString('en-GB')} points, which is the limit.`,
  );
}

function tidy(name: string | null): string | null {
  const words = (name ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const short = words.slice(0, ARMY_LIST_LIMITS.nameLength).replace(/\p{Surrogate}/gu, '');
  return short.normalize().trim() || null;
}
