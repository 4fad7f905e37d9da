import { dequal } from 'dequal/lite';
import type { Path } from '../../../../engine/validation/problems.ts';
import { rankBy } from '../../../../util/arrays.ts';
import { factsIn } from '../formulas/compiling.ts';
import type { Fact } from '../formulas/scope.ts';
import { listed } from './pack.ts';
import { packSchema } from './schema/pack.ts';
import { slotsIn } from './slots.ts';

/** All that a formula at one path of a pack may use. The pack may have mistakes, but one of the wrong shape offers nothing. */
export function factsAt(written: object, path: Path): Pick<Fact, 'usage' | 'about'>[] {
  const { data: shaped } = packSchema.safeParse(written);
  if (!shaped) return [];
  const pack = listed(shaped);
  const { knows = [] } = slotsIn(pack).find((slot) => dequal(slot.path, path)) ?? {};
  // Those about the campaign come before the numbers and the sums.
  return rankBy([...factsIn(pack).values()], ({ needs }) => Number(needs !== undefined))
    .flat()
    .filter(({ needs }) => !needs || knows.includes(needs))
    .map(({ usage, about }) => ({ usage, about }));
}
