import { z } from 'zod';
import { capitalised, listOf, slug } from '../../engine/words.ts';
import { ownRow, PRINTED_CHART } from '../planetary-empires/army-chart.ts';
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

/** Later names that the chart of Planetary Empires lacks, or has as armies of their own. */
const LATER_NAMES: ReadonlyMap<string, Army> = new Map([
  ['chaos-marines', 'chaos'],
  ['daemons', 'chaos'],
  ['squat', 'squats'],
  ['votann', 'squats'],
]);

/** The army of G1 that a list builder means by a name. */
export function armyNamed(name: string): string | undefined {
  const charted = ownRow(PRINTED_CHART, name)?.name;
  const key = slug(charted ?? name);
  const army = LATER_NAMES.get(key) ?? ARMIES.find((one) => one === key);
  // A faction that is known, and is none of these, keeps its own name: Dark Eldar are not Eldar.
  return army ? ARMY_NAMES[army] : charted;
}

const ARMY_HINT = `The armies are ${listOf(Object.values(ARMY_NAMES))} (G1)`;

/** An army, by its id or by its name. */
export const armyField = z.string().overwrite(slug).pipe(z.enum(ARMIES, ARMY_HINT));

export const sideField = z
  .string()
  .overwrite(slug)
  .pipe(z.enum(SIDES, `The sides are ${listOf(SIDES.map(capitalised))} (G1)`));
