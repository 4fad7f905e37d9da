import { present } from '../engine/lists.ts';

/** Text, which is written as it is, or an immutable value, which is written as JSON. */
export type Part = string | object;

/** Parts in a row, in UTF-8. */
export interface Patchwork {
  readonly parts: readonly Part[];
  readonly bytes: Buffer;
  /** Where each part starts in the bytes. */
  readonly seams: readonly number[];
}

export const BLANK: Patchwork = { parts: [], bytes: Buffer.alloc(0), seams: [] };

/** Writes the parts out. Each run of them that an `old` patchwork has too is cut from its bytes in one piece. */
export function patchwork(parts: readonly Part[], old: Patchwork): Patchwork {
  const oldSeam = (index: number): number => old.seams[index] ?? old.bytes.length;
  const pieces: Buffer[] = [];
  const seams: number[] = [];
  let length = 0;

  function fresh(part: Part): Buffer {
    seams.push(length);
    return Buffer.from(typeof part === 'string' ? part : JSON.stringify(part));
  }

  function cutFrom(first: number): Buffer {
    let next = first;
    for (; next < old.parts.length && old.parts[next] === parts[seams.length]; next++)
      seams.push(length + oldSeam(next) - oldSeam(first));
    return old.bytes.subarray(oldSeam(first), oldSeam(next));
  }

  while (seams.length < parts.length) {
    const part = present(parts[seams.length], 'a part');
    const found = old.parts.indexOf(part);
    const piece = found < 0 ? fresh(part) : cutFrom(found);
    pieces.push(piece);
    length += piece.length;
  }
  return { parts, bytes: Buffer.concat(pieces, length), seams };
}
