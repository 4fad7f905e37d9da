import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../engine/vocabulary/limits.ts';
import { ruleSets } from '../games/index.ts';
import { decodeText } from '../imports/files/decode-text.ts';
import { PACK_TOO_LARGE, readPack } from '../imports/packs/pack-file.ts';
import { invalid, type InvalidScript } from '../imports/scripts/script.ts';

/** The scripts and the packs that commands are given. */

export function textOfFile(file: string, mostBytes: number, tooLarge: string): string {
  try {
    if (statSync(file).size <= mostBytes) return decodeText(readFileSync(file));
  } catch (error) {
    throw invalid([], `It cannot be read: ${(error as Error).message}`);
  }
  throw invalid([], tooLarge);
}

export function packInFile(file: string): object {
  return readPack(textOfFile(file, LIMITS.packBytes, PACK_TOO_LARGE), ruleSets);
}

export function problemsOfFile(file: string, { message }: InvalidScript): string {
  return message.replace(/^/gm, () => `${file}: `);
}
