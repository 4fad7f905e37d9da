import { figure } from '../../engine/words.ts';
import { UnreadableFile } from '../../lists/unreadable-file.ts';
import { BODY_DEPTH, EXPORT } from '../limits.ts';

/** Measures JSON before it is parsed. A file within the size limit can still take minutes and gigabytes to parse. */
export function requireModest(json: string): void {
  let [depth, values, quoted] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') quoted = !quoted;
    else if (character === '\\') at++;
    else if (quoted) continue;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{' || character === ',') {
      if (character !== ',' && ++depth > BODY_DEPTH)
        throw new UnreadableFile(`This file is nested more than ${BODY_DEPTH} deep.`);
      if (++values > EXPORT.values)
        throw new UnreadableFile(`This file holds more than ${figure(EXPORT.values)} values.`);
    }
  }
}
