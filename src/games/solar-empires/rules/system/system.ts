import { squareField } from '../../../../engine/validation/fields.ts';
import {
  byName,
  isOn,
  kingsMoves,
  letterOf,
  numberOf,
  squaresOf,
  straightLine,
  type Square,
} from '../../../../geometry/square.ts';
import { present } from '../../../../util/arrays.ts';
import { SYSTEM } from '../../vocabulary/terms.ts';

export type Sector = Square;

/** Every sector, by name. */
export const SECTORS: readonly Sector[] = squaresOf(SYSTEM);

/** The middle of the system, in rows and in columns from the middle of A1. */
export const CENTRE = (SYSTEM.letters - 1) / 2;

/** S1: the sun fills G7 to J10. */
export function distanceFromSun(sector: Sector): number {
  return Math.max(0, Math.abs(letterOf(sector) - CENTRE) - 1.5, Math.abs(numberOf(sector) - CENTRE) - 1.5);
}

export function inSun(sector: Sector): boolean {
  return distanceFromSun(sector) === 0;
}

export function nearSun(sector: Sector): boolean {
  return distanceFromSun(sector) === 1;
}

/** By king's moves, then in a straight line, then by name. Never the sun. */
export function nearestFree(to: Sector, taken: readonly Sector[]): Sector {
  const isFree = (sector: Sector): boolean => !inSun(sector) && !taken.includes(sector);
  if (isFree(to)) return to;
  const [nearest] = SECTORS.filter(isFree).sort(
    (a, b) =>
      kingsMoves(a, to) - kingsMoves(b, to) || straightLine(a, to) - straightLine(b, to) || byName(a, b),
  );
  return present(nearest, 'a free sector');
}

/** S11, S20: two faces in six. */
export function isHit(face: number): boolean {
  return face <= 2;
}

export const sectorField = squareField.refine(
  (sector) => isOn(SYSTEM, sector),
  'The sectors run from A1 to P16 (S1)',
);
