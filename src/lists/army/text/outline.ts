import { total, type Findings } from '../make-list.ts';
import type { Line } from './lines.ts';
import { unitsIn } from './units.ts';

const ROSTER = /^[# ]*\+{3} ?[^+ ]/;
const FORCE = /^[# ]*\+{2} ?[^+ ]/;
const TOTAL = /^[# ]*\+{2} ?total\b/i;
/** The last round brackets of a heading, which may have a pair inside them. */
const BRACKETED = /\(((?:[^()]|\([^()]*\))*)\)$/;
/** Catalogues are named by allegiance or by a legion's number, and then by army. */
const CATALOGUE = /^(?:imperium - adeptus astartes|imperium|chaos|xenos|aeldari|[ivx]+) - .+?(?= - )/i;

/** BattleScribe's text and New Recruit's plain text: "++ Force ++", then headings, then "Unit [95 pts]: gear". */
export function readOutline(lines: readonly Line[]): Findings | null {
  const start = lines.findIndex((line) => isTitle(line) || ROSTER.test(line.text) || FORCE.test(line.text));
  const first = lines[start];
  if (!first) return null;
  const forces = lines.filter(({ text }) => FORCE.test(text) && !TOTAL.test(text));
  const titled = isTitle(first) || ROSTER.test(first.text);
  const title = isTitle(first)
    ? splitTitle(headingOf(first).replace(/ -$/, ''))
    : { name: titled ? headingOf(first).replace(BRACKETED, '') : null, faction: null };
  const subtotals = forces.flatMap(({ price }) => price ?? []);
  const sum = lines.find(({ text }) => TOTAL.test(text)) ?? (titled ? first : null);
  return {
    name: title.name,
    faction: title.faction ?? forces.map(factionOf).find((faction) => faction !== null) ?? null,
    declaredPoints: sum?.price?.points ?? (subtotals.length > 0 ? total(subtotals) : null),
    entries: unitsIn(lines.slice(start + 1)),
  };
}

/** "Xenos - Orks - My list - [1000 pts]" */
function isTitle({ price }: Line): boolean {
  return price?.rest === '' && / - .+ -$/.test(price.label);
}

/** Both the catalogue's name and the list's may have dashes of their own. */
function splitTitle(title: string): Pick<Findings, 'name' | 'faction'> {
  const faction = CATALOGUE.exec(title)?.[0] ?? title.split(' - ', 1).join('');
  return { faction, name: title.slice(faction.length + ' - '.length) };
}

function headingOf({ text, price }: Line): string {
  return (price?.label ?? text.replace(/\[[^[]*$/, '')).replace(/^[#+ ]+/, '').replace(/ ?\+{0,3} ?$/, '');
}

/** "++ Patrol (Orks) [500pts] ++", but in BattleScribe 1, "++ Orks (Patrol) (500pts) ++". */
function factionOf(force: Line): string | null {
  const heading = headingOf(force);
  if (/\dpts\) \+\+$/.test(force.text)) return heading.replace(BRACKETED, '');
  return BRACKETED.exec(heading)?.[1] ?? null;
}
