import type { RuleSet } from '../engine/contract/rule-set.ts';
import { gibraltar } from './gibraltar/index.ts';
import { solarEmpires } from './solar-empires/index.ts';
import { planetaryEmpires, territory } from './territory/index.ts';

/** Every campaign that Warmap can referee. */
export const ruleSets: readonly RuleSet[] = [
  // In the order in which they are offered.
  planetaryEmpires,
  gibraltar,
  solarEmpires,
  territory,
];
