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
/** "(3 Detachment Points)", "(3 Points de Détachement)", "(3 Kontingentspunkte)" */
const DETACHMENT_POINTS = /\(\d{1,2} [^()]{0,20}(?:point|punkt|punt)[^()]{0,25}\)$/i;

/**
 * The official app: "Name (1985 Points)", the faction, its detachments and the battle's size, and then the units.
 * People paste it with any of that header left off, and New Recruit's short form has none of it.
 */
export function readOfficialApp(pasted: readonly Line[]): Findings {
  const lines = pasted.map((line) => ({ ...line, text: line.text.replace(/^#+ /, '') }));
  const [first, second] = lines.filter(({ price }) => price !== null);
  const at = (line: Line | undefined): number => (line ? lines.indexOf(line) : -1);
  const after = (line: Line | undefined): Line[] => lines.slice(at(line) + 1);

  // In a language that is not listed, the size is known by the title's total, which leaves it out.
  const size =
    [second, first].find(
      (line) => BATTLE_SIZE.test(line?.price?.label ?? '') && (line === second || at(line) > 0),
    ) ?? (second && isSumOf(first, after(second)) && isRound(second) ? second : undefined);
  const detachments = lines
    .slice(0, second && at(second))
    .find(({ text, price, depth }) => !price && depth === 0 && DETACHMENT_POINTS.test(text));
  const marks = [size, detachments].filter((line) => line !== undefined).map(at);
  const titled =
    first !== size && (marks.some((mark) => mark > at(first)) || looksLikeTitle(first, after(first)));
  const title = titled ? first : undefined;

  const entries = unitsIn(lines.slice(Math.max(at(title), ...marks) + 1));
  const header = lines.slice(at(title) + 1, marks.length > 0 ? Math.min(...marks) : at(title && second) + 1);
  const words = header.filter(({ text, price }) => !price && !isSection(text));
  // The faction opens a paragraph, under the title and whatever the player has added to that.
  const faction = words.find((line) => line.startsParagraph && at(line) > 0) ?? words[0];
  const label = title?.price?.label.replace(/^#+ /, '');
  const above = title ? lines[at(title) - 1] : words.find((line) => at(line) < at(faction));
  return {
    name: label === undefined || label === '' ? (above?.text ?? null) : label,
    faction: faction?.text ?? null,
    declaredPoints: title?.price?.points ?? null,
    entries,
  };
}

/** With no size or detachment under it, a title is told from a dear unit by two signs out of three. */
function looksLikeTitle(line: Line | undefined, rest: readonly Line[]): boolean {
  const [next] = rest;
  if (line?.price?.rest !== '' || !next || line.price.points < total(unitsIn(rest))) return false;
  const signs = [
    isSumOf(line, rest),
    next.startsParagraph,
    !next.price && next.depth === 0 && !isSection(next.text),
  ];
  return signs.filter(Boolean).length >= 2;
}

function isSumOf(line: Line | undefined, rest: readonly Line[]): boolean {
  const units = unitsIn(rest);
  return units.length > 1 && line?.price?.rest === '' && line.price.points === total(units);
}

function isRound({ price }: Line): boolean {
  return price !== null && price.points % 500 === 0;
}

function isSection(text: string): boolean {
  return /^(?:characters?|battleline|other datasheets|attached units?(?: \d+)?)$/i.test(text);
}
