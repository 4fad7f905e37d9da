import { pointsOf } from '../battles/battle.ts';
import type { Detachment } from '../shapes.ts';

type Priced = Pick<Detachment, 'points'>;

/** One way to make each total that whole detachments can come to, up to `most`. */
function selections<Item extends Priced>(list: readonly Item[], most: number): Map<number, readonly Item[]> {
  const byTotal = new Map<number, readonly Item[]>([[0, []]]);
  for (const item of list) {
    for (const [total, chosen] of [...byTotal]) {
      const more = total + item.points;
      if (more <= most && !byTotal.has(more)) byTotal.set(more, [...chosen, item]);
    }
  }
  return byTotal;
}

/** G22: the detachments that come closest to the allowance without passing it. */
export function fullestSelection<Item extends Priced>(
  list: readonly Item[],
  allowance: number,
): readonly Item[] {
  const byTotal = selections(list, allowance);
  return byTotal.get([...byTotal.keys()].reduce((a, b) => Math.max(a, b))) ?? [];
}

/** G29: the fewest points that are a third of the army or more, and leave some of it. Undefined if there is no way. */
export function smallestThird<Item extends Priced>(army: readonly Item[]): Item[] | undefined {
  const rest = fullestSelection(army, Math.floor((2 * pointsOf(army)) / 3));
  return rest.length > 0 ? army.filter((item) => !rest.includes(item)) : undefined;
}
