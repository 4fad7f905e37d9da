import { readdirSync, readFileSync } from 'node:fs';
import { readPack } from '../../src/imports/packs/pack-file.ts';
import { parseScript, playScript, ruleSets, territory } from '../../src/index.ts';

export const EXAMPLES = readdirSync('examples/packs')
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => ({ id: file.replace('.yaml', ''), text: readFileSync(`examples/packs/${file}`, 'utf8') }))
  .map((example) => ({ ...example, pack: readPack(example.text, ruleSets) }));

export const EVERY_PACK = [...EXAMPLES, ...[...territory.packs.builtIn].map(([id, pack]) => ({ id, pack }))];

export const UNDER_WAY = {
  players: [
    { id: 'ana', army: 'Orks' },
    { id: 'bo', army: 'Necrons' },
  ],
  position: {
    tiles: [
      { id: 'a1', at: [0, 0], owner: 'ana' },
      { id: 'a2', at: [0, 1], owner: 'ana' },
      { id: 'b1', at: [1, 0], owner: 'bo' },
    ],
  },
};

/** Two players' campaign under a pack, after these steps. */
export function played(pack, steps = []) {
  return playScript(parseScript({ pack, ...UNDER_WAY, steps }, ruleSets));
}

export function clausesOf({ rules, state }) {
  return rules.rulebook(state.options).chapters.flatMap(({ clauses }) => clauses);
}
