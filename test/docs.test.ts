import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { slug } from 'github-slugger';
import { expect, test } from 'vitest';
import { program } from '../src/cli/program.ts';

const read = (file) => readFileSync(file, 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

const linksOf = (page) =>
  all(read(page), /(?:\]\(|src=")(?!\w+:)([^)"]+)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, anchor, file: path === '' ? page : join(dirname(page), path) };
  });

function leadsSomewhere({ file, anchor }) {
  if (!existsSync(file)) return false;
  return !anchor || all(read(file), /^#+ (.*)/gm).some((heading) => slug(heading) === anchor);
}

/** The first of these words that is no subcommand or flag of this command. */
function unknownWord(command, words) {
  if (command.commands.length > 0 && /^[a-z]/.test(words[0] ?? '')) {
    const next = command.commands.find((one) => one.name() === words[0]);
    return next ? unknownWord(next, words.slice(1)) : words[0];
  }
  const flags = ['--help', ...command.options.map(({ long }) => long)];
  return words.find((word) => word.startsWith('--') && !flags.includes(word));
}

test.each(PAGES)('%s has no broken link', (page) => {
  const broken = linksOf(page).filter((link) => !leadsSomewhere(link));
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('every page and picture can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached)
    if (PAGES.includes(page)) for (const { file } of linksOf(page)) reached.add(file);
  const pictures = readdirSync('docs/screenshots').map((name) => join('docs/screenshots', name));
  expect([...PAGES, ...pictures].filter((file) => !reached.has(file))).toEqual([]);
});

test('every command, flag and npm script that the docs name exists', () => {
  const text = PAGES.map(read).join('\n');
  const commands = all(text, /(?:^(?:\S+=\S+ )*|`|npx )warmap ([^`#\n]+)/gm);
  expect(commands.length).toBeGreaterThan(20);
  expect(commands.filter((line) => unknownWord(program, line.split(/[\s[\]()|]+/)))).toEqual([]);

  const { scripts } = JSON.parse(read('package.json'));
  expect(all(text, /npm run ([\w:]+)/g).filter((name) => !(name in scripts))).toEqual([]);
});
