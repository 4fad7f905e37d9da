import { z } from 'zod';
import { squareField } from '../../engine/fields.ts';
import { LIMITS } from '../../engine/limits.ts';
import { sum } from '../../engine/lists.ts';
import { remembered } from '../../engine/remembered.ts';
import { byName, type Square } from '../../geometry/square.ts';
import { adjacentTo, type Land } from './land.ts';
import { SIDES, type Side } from './words.ts';

/** G9: how many counters stand on each square. */
export type Counters = Readonly<Record<Square, number>>;

/** The land, and every side's counters on it. */
export interface Field {
  readonly land: Land;
  readonly forces: Readonly<Partial<Record<Side, Counters>>>;
}

export const countersField = z.record(squareField, z.int().min(0).max(LIMITS.counters));

/** Counters that leave a force. Its size is the only limit: reinforcements can take it past any other. */
export const movedField = z.record(squareField, z.int().min(0));

export function totalOf(counters: Counters): number {
  return sum(Object.values(counters));
}

/** The squares of a side's forces, by name. */
export function forcesOf({ forces }: Field, side: Side): Square[] {
  return Object.keys(forces[side] ?? {});
}

export function countAt({ forces }: Field, side: Side, square: Square): number {
  return forces[side]?.[square] ?? 0;
}

const holders = remembered(
  (field: Field) =>
    new Map(SIDES.flatMap((side) => forcesOf(field, side).map((square) => [square, side] as const))),
);

export function holderOf(field: Field, square: Square): Side | undefined {
  return holders(field).get(square);
}

export function holdsEnemy(field: Field, side: Side, square: Square): boolean {
  return (holderOf(field, square) ?? side) !== side;
}

export function enemiesBeside(field: Field, side: Side, square: Square): Square[] {
  return adjacentTo(field.land, square).filter((next) => holdsEnemy(field, side, next));
}

/** The counters in order of name, without the empty squares. */
export function tidied(counters: Counters): Counters {
  return Object.fromEntries(
    Object.entries(counters)
      .filter(([, count]) => count > 0)
      .sort(([a], [b]) => byName(a, b)),
  );
}

/** The field with counters added or, where a number is negative, taken away. */
export function withAdded(field: Field, side: Side, added: Counters): Field {
  const changed = Object.entries(added).map(
    ([square, count]) => [square, countAt(field, side, square) + count] as const,
  );
  return {
    ...field,
    forces: { ...field.forces, [side]: tidied({ ...field.forces[side], ...Object.fromEntries(changed) }) },
  };
}

export function withMoved(field: Field, side: Side, from: Square, to: Counters): Field {
  return withAdded(withAdded(field, side, { [from]: -totalOf(to) }), side, to);
}
