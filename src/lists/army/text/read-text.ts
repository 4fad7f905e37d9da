import { UnreadableFile } from '../../unreadable-file.ts';
import type { Findings } from '../make-list.ts';
import { readArmyforge } from './armyforge.ts';
import { linesOf, type Line } from './lines.ts';
import { readOfficialApp } from './official-app.ts';
import { readOutline } from './outline.ts';
import { readTournament } from './tournament.ts';

const UNFINISHED_PRICE = /[([]\d[^()[\]]{0,20}$/;

export function readText(text: string): Findings {
  const lines = linesOf(text);
  const found =
    readArmyforge(lines) ??
    readTournament(lines) ??
    readOutline(lines) ??
    (lines.some(isListed) ? readOfficialApp(lines) : null);
  if (!found || (found.entries.length === 0 && found.declaredPoints === null))
    throw new UnreadableFile(
      'This is not an army list that Warmap knows: no line gives a unit and its points, such as “Captain (80 points)”.',
    );
  if (UNFINISHED_PRICE.test(lines.at(-1)?.text ?? ''))
    throw new UnreadableFile(
      'The list is cut off: its last line stops in the middle of a price. Copy all of it.',
    );
  if (found.entries.length === 0 && found.declaredPoints !== 0)
    throw new UnreadableFile(
      'The list is cut off: it has a total, but no unit with its points. Copy all of it.',
    );
  return found;
}

/** A list ends a line with a price, or goes on to the wargear. Prose that mentions one runs on. */
function isListed({ price }: Line): boolean {
  return price !== null && /^ ?(?:$|[:*–-])/.test(price.rest);
}
