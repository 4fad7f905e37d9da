import type { ArmyEntry } from '../army-list.ts';
import type { Line } from './lines.ts';

const HEADING = /^[+#&=]/;
/** Lines that have a price and are no unit: settings, sums, and what is in a unit's price already. */
const NOT_A_UNIT =
  /^(?:(?:enhancements?|optimisations?|verbesserung(?:en)?|mejoras?|battle size|warlord) ?:|(?:sub)?total:?$|\d+ with )/i;
/** "Char2: 10x " */
const NUMBERING = /^(?:\p{L}+ ?\d+ ?: ?)?(?:\d+ ?[x×] )?/u;

/** The outermost lines that have a price. Whatever is bulleted under one is part of it. */
export function unitsIn(lines: readonly Line[]): ArmyEntry[] {
  const priced = lines.flatMap(({ price, depth }) =>
    price?.label && !HEADING.test(price.label) && !NOT_A_UNIT.test(price.label) ? [{ ...price, depth }] : [],
  );
  const outermost = Math.min(...priced.map(({ depth }) => depth));
  return priced
    .filter(({ depth }) => depth === outermost)
    .map(({ label, points }) => ({ name: label.replace(NUMBERING, ''), points, fast: null }));
}
