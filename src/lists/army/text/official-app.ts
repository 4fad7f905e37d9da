import { total, type Findings } from '../make-list.ts';
import type { Line } from './lines.ts';
import { unitsIn } from './units.ts';

const BATTLE_SIZE = new RegExp(
  `^(?:battle size ?: ?)?(?:${[
    'combat patrol|incursion|strike force|onslaught|custom',
    'patrouille|force de frappe|offensive',
    'kampfpatrouille|einfall|einsatzverband|ansturm',
    'patrulla|incursión|fuerza de choque|embestida',
    'pattuglia|incursione|forza d.attacco|assalto',
  ].join('|')})$`,
  'i',
);
const SECTION = /^(?:characters?|battleline|other datasheets|attached units?(?: \d+)?)$/i;
/** "(3 Detachment Points)", "(3 Points de Détachement)", "(3 Kontingentspunkte)" */
const DETACHMENT_POINTS = /\(\d{1,2} [^()]{0,20}(?:point|punkt|punt)[^()]{0,25}\)$/i;

/**
 * The official app: "Name (1985 Points)", the faction, its detachments and the battle's size, and then the units.
 * People paste it with any of that header left off, and New Recruit's short form has none of it.
 */
export function readOfficialApp(lines: readonly Line[]): Findings {
  const settings = settingsIn(lines);
  const first = lines.findIndex(({ price }) => price !== null);
  const titled =
    !settings.includes(first) &&
    (settings.some((at) => at > first) || looksLikeTitle(lines[first], lines.slice(first + 1)));
  const title = titled ? lines[first]?.price : null;
  const underTitle = titled ? first + 1 : 0;
  const body = lines.slice(Math.max(underTitle, ...settings.map((at) => at + 1)));
  const headerEnd = settings.length > 0 ? Math.min(...settings) : titled ? underTitle + 1 : 0;
  const words = lines.slice(underTitle, headerEnd).filter(({ text, price }) => !price && !SECTION.test(text));

  // The faction opens a paragraph, under the title and whatever the player has added to that.
  const faction = words.find((line) => line.startsParagraph && line !== lines[0]) ?? words[0];
  const unpricedName = titled ? lines[first - 1] : words[0] === faction ? undefined : words[0];
  return {
    name: title?.label ? title.label.replace(/^#+ /, '') : (unpricedName?.text ?? null),
    faction: faction?.text ?? null,
    declaredPoints: title?.points ?? null,
    entries: unitsIn(body),
  };
}

/** Where the battle's size and the detachments are: the lines of the header that look like units. */
function settingsIn(lines: readonly Line[]): number[] {
  const [first = 0, second = lines.length] = lines.flatMap(({ price }, at) => (price ? [at] : []));
  const namesSize = (at: number): boolean => BATTLE_SIZE.test(lines[at]?.price?.label ?? '');
  // In a language that is not listed, the size is a round figure which the title's total leaves out.
  const secondIsSize =
    namesSize(second) || (isRound(lines[second]) && isSumOf(lines[first], lines.slice(second + 1)));
  const size = secondIsSize ? second : first > 0 && namesSize(first) ? first : -1;
  const detachments = lines
    .slice(0, second)
    .findIndex(({ text, price, depth }) => !price && depth === 0 && DETACHMENT_POINTS.test(text));
  return [size, detachments].filter((at) => at >= 0);
}

/** With no size or detachment under it, a title is told from a dear unit by two signs out of three. */
function looksLikeTitle(line: Line | undefined, rest: readonly Line[]): boolean {
  const [next] = rest;
  if (line?.price?.rest !== '' || !next || line.price.points < total(unitsIn(rest))) return false;
  const signs = [
    isSumOf(line, rest),
    next.startsParagraph,
    !next.price && next.depth === 0 && !SECTION.test(next.text),
  ];
  return signs.filter(Boolean).length >= 2;
}

function isSumOf(line: Line | undefined, rest: readonly Line[]): boolean {
  const units = unitsIn(rest);
  return units.length > 1 && line?.price?.rest === '' && line.price.points === total(units);
}

function isRound(line: Line | undefined): boolean {
  return line?.price ? line.price.points % 500 === 0 : false;
}
