import { z } from 'zod';
import { capitalised, listOf, slug } from '../../engine/words.ts';
import type { Options } from './options.ts';
import { ARMIES, ARMY_NAMES, SIDES, type Army, type Side } from './words.ts';

/** G1, G4. */
export const SIDE_OF: Readonly<Record<Army, Side>> = {
  chaos: 'chaos',
  orks: 'chaos',
  'imperial-guard': 'chaos',
  'space-marines': 'imperium',
  eldar: 'imperium',
  squats: 'imperium',
  tyranids: 'tyranids',
};

/** G23. */
const PAIRS: readonly (readonly [Army, Army])[] = [
  ['space-marines', 'eldar'],
  ['orks', 'chaos'],
  ['chaos', 'imperial-guard'],
  ['squats', 'space-marines'],
  ['squats', 'eldar'],
];

export function mayFightTogether(a: Army, b: Army): boolean {
  return a !== b && PAIRS.some((pair) => pair.includes(a) && pair.includes(b));
}

export function sidesIn({ tyranids }: Pick<Options, 'tyranids'>): Side[] {
  return SIDES.filter((side) => tyranids || side !== 'tyranids');
}

const ARMY_HINT = `The armies are ${listOf(Object.values(ARMY_NAMES))} (G1)`;

/** An army, by its id or by its name. */
export const armyField = z.string().overwrite(slug).pipe(z.enum(ARMIES, ARMY_HINT));

export const sideField = z
  .string()
  .overwrite(slug)
  .pipe(z.enum(SIDES, `The sides are ${listOf(SIDES.map(capitalised))} (G1)`));
