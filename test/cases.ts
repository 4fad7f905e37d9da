import { readdirSync, readFileSync } from 'node:fs';
import { readScript, ruleSets } from '../src/index.ts';

/** The scripts in a game's folder that one of its rule sets plays. */
export function casesOf({ id, game }) {
  return readdirSync(`src/games/${game}/cases`)
    .map((file) => ({
      file,
      script: readScript(readFileSync(`src/games/${game}/cases/${file}`, 'utf8'), ruleSets),
    }))
    .filter(({ script }) => script.rules.id === id);
}

/** The rule sets that follow a published campaign. The other plays whatever a club writes. */
export const printedRuleSets = ruleSets.filter(({ id }) => id !== 'territory');
