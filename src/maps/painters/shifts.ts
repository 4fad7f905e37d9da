import { letterOf, numberOf, type Square } from '../../geometry/square.ts';

type Counters = Readonly<Record<Square, number>>;

function surplus(of: Counters, over: Counters): Map<Square, number> {
  const more = Object.entries(of).map(([square, count]) => [square, count - (over[square] ?? 0)] as const);
  return new Map(more.filter(([, count]) => count > 0));
}

function gap([a, b]: readonly [Square, Square]): number {
  return Math.hypot(letterOf(a) - letterOf(b), numberOf(a) - numberOf(b));
}

/** The net movement of a side's counters: each that has arrived is traced to the nearest square that has lost one. */
export function shiftsBetween(before: Counters, after: Counters): [from: Square, to: Square][] {
  const [left, arrived] = [surplus(before, after), surplus(after, before)];
  const pairs = [...left.keys()].flatMap((from) =>
    [...arrived.keys()].map((to): [Square, Square] => [from, to]),
  );
  return pairs
    .sort((a, b) => gap(a) - gap(b))
    .filter(([from, to]) => {
      const [spare, wanted] = [left.get(from) ?? 0, arrived.get(to) ?? 0];
      const moved = Math.min(spare, wanted);
      left.set(from, spare - moved);
      arrived.set(to, wanted - moved);
      return moved > 0;
    });
}
