import { ARMY_LIST_LIMITS } from '../../limits.ts';
import { UnreadableFile } from '../../unreadable-file.ts';
import { pointsAmong } from '../points.ts';

/** A line of a pasted list, without the marks that chats and forums add. */
export interface Line {
  readonly text: string;
  /** 0 without a bullet; with one, the further in that it stands, the more. */
  readonly depth: number;
  readonly startsParagraph: boolean;
  readonly price: Price | null;
}

/** The line "Captain [5 PL, 90pts]: Sword" has the label "Captain", 90 points and the rest ": Sword". */
export interface Price {
  readonly label: string;
  readonly points: number;
  readonly rest: string;
}

/** Names and prices come first in a line. Reading no further bounds the work of every pattern in this folder. */
const READ_LENGTH = 300;

const QUOTING = /^(?: ?> ?)+/;
const DECORATION =
  /\*\*|__|`|\p{Cf}(?<!\u200d)|\[\/?(?:[biu]|code|quote|spoiler|size|color)(?:=[^\]]{0,30})?\]/giu;
const BULLET = /^\s*(?:[•◦‣▪·○●]|[-*–]\s|\.+\s)[\s.]*/;
const BRACKETS = /[([（]((?:[^()[\]（）]|\(s\)){1,100})[)\]）]/g;

export function linesOf(text: string): Line[] {
  const rows = text.split(/\r\n|[\n\r\u2028\u2029]/, ARMY_LIST_LIMITS.lines + 1);
  if (rows.length > ARMY_LIST_LIMITS.lines)
    throw new UnreadableFile(
      `The text has more than ${ARMY_LIST_LIMITS.lines.toLocaleString('en-GB')} lines, which is the limit.`,
    );
  const plain = rows.map(undecorated);
  return plain.flatMap((row, index) => {
    const bullet = BULLET.exec(row)?.[0] ?? '';
    const text = row.slice(bullet.length).replace(/\s+/g, ' ').trim();
    if (text === '') return [];
    return [{ text, depth: bullet.length, startsParagraph: !plain[index - 1], price: priceIn(text) }];
  });
}

function undecorated(row: string): string {
  return row
    .slice(0, READ_LENGTH)
    .replace(/^```\w*\s*$/, '')
    .replace(QUOTING, '')
    .replace(DECORATION, '')
    .replace(/\\([[\]()+#*_.-])/g, '$1')
    .trimEnd()
    .replace(/^([*_])(\S.*)\1$/, '$2');
}

function priceIn(text: string): Price | null {
  for (const { 0: whole, 1: costs = '', index } of text.matchAll(BRACKETS)) {
    const points = pointsAmong(costs);
    if (points !== null)
      return { label: text.slice(0, index).trim(), points, rest: text.slice(index + whole.length) };
  }
  return null;
}
