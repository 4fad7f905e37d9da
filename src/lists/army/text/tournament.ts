import type { Findings } from '../make-list.ts';
import { figure, FIGURE } from '../points.ts';
import type { Line } from './lines.ts';
import { unitsIn } from './units.ts';

const FACTION = /^\+? ?(?:faction keywords?|factions? used|army faction) ?:(.*)/i;
const NAME = /^\+? ?(?:list|army|roster) name ?:(.*)/i;
const TOTAL = new RegExp(String.raw`^\+? ?total army points ?: ?(${FIGURE})`, 'i');

/** New Recruit's tournament forms: a header of "+ KEY: value" between rows of "+", and then the units. */
export function readTournament(lines: readonly Line[]): Findings | null {
  const field = (pattern: RegExp): string | null =>
    lines.map(({ text }) => pattern.exec(text)?.[1]).find((value) => value !== undefined) ?? null;
  const start = lines.findIndex(({ text }) => FACTION.test(text) || TOTAL.test(text));
  if (start < 0) return null;
  const declared = field(TOTAL);
  return {
    name: field(NAME),
    faction: field(FACTION),
    declaredPoints: declared === null ? null : figure(declared),
    entries: unitsIn(lines.slice(start)),
  };
}
