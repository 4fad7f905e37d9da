import { ruleSets } from '../games/index.ts';
import { packJsonSchema, packsIn, writePack } from '../imports/packs/pack-file.ts';
import { InvalidScript } from '../imports/scripts/script.ts';
import { listOf } from '../util/text.ts';
import { INVALID } from './play.ts';
import { printable } from './reading.ts';
import { packInFile, problemsOfFile } from './yaml-files.ts';

/** `warmap pack`. Each returns its exit code. */

export function checkPack(file: string): number {
  try {
    const { name } = packInFile(file) as { name: string };
    console.log(printable(`${file}: “${name}” is a valid pack.`));
    return 0;
  } catch (error) {
    if (!(error instanceof InvalidScript)) throw error;
    console.error(printable(problemsOfFile(file, error)));
    return INVALID;
  }
}

export function showPack(id: string): number {
  const { builtIn } = packsIn(ruleSets);
  const pack = builtIn.get(id);
  if (pack) process.stdout.write(writePack(pack));
  else console.error(printable(`“${id}” is no built-in pack. Those are ${listOf([...builtIn.keys()])}.`));
  return pack ? 0 : INVALID;
}

export function showPackSchema(): void {
  console.log(JSON.stringify(packJsonSchema(ruleSets), null, 2));
}
