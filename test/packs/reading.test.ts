import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { samplePlay } from '../../src/forecast/pack-trial.ts';
import { readPack } from '../../src/imports/packs/pack-file.ts';
import { InvalidScript, LIMITS, newCampaign, ruleSets, territory } from '../../src/index.ts';
import { clausesOf, EXAMPLES } from './packs.ts';

const read = (...lines) => readPack(['name: Trial', ...lines].join('\n'), ruleSets);
const rule = (when, effect) => [
  'tallies: { glory: {} }',
  'rules:',
  '  one:',
  `    when: ${when}`,
  '    do:',
  `      - ${effect}`,
];
const score = (formula) => ['ending:', `  score: ${JSON.stringify(formula)}`];

test.each([
  [['colour: red'], /line 2.*no field called “colour”/],
  [['format: 2'], /line 2.*reads packs of format 1/],
  [['extends: planetary'], /line 2.*no built-in pack.*planetary-empires/],
  [['grounds:', '  9th hill: {}'], /line 3.*small letters/],
  [['grounds:', '  constructor: {}'], /line 3.*reserved/],
  [['tallies:', '  round: {}'], /line 3.*Formulas have this name/],
  [['sides: { red: {} }'], /line 2.*needs another/],
  [['numbers:', '  size2: { default: 9, most: 5 }'], /line 3.*from 0 to 5/],
  [['board:', '  touch: 3'], /line 3.*comes to 3, and must be from 1 to 2/],
  [['board:', '  mostEach: 1 / 0'], /line 3.*divides by zero/],
  [rule('win', '{ tally: glroy, add: 3 }'), /line 7.*no tally “glroy”. Did you mean “glory”/],
  [rule('win', '{ tally: glory }'), /line 7.*either `add` or `set`/],
  [rule('win', '{ points: 50 }'), /line 7.*when: sheet/],
  [rule('win', '{ give: me }'), /line 7.*needs a place/],
  [
    rule('round-end', '{ tally: glory, add: held(rival) }'),
    /line 7.*“rival” cannot be used here, where there is no battle/,
  ],
  [rule('win', "{ announce: 'Hail {winer}' }"), /line 7.*Did you mean “winner”/],
  [rule('capture', '{ give: previous }'), /line 7.*for ever/],
  [
    [
      'tables:',
      '  a: { rows: [{ on: 1-6, text: A, do: [{ roll: b }] }] }',
      '  b: { rows: [{ on: 1-6, text: B, do: [{ roll: a }] }] }',
    ],
    /line 3.*for ever/,
  ],
  [
    ['tables:', '  a:', '    rows: [{ on: 1-4, text: A }, { on: 6, text: B }]'],
    /line 4.*A roll of 5 has no row/,
  ],
  [['rules: { one: { when: win, clause: Z9 } }'], /line 2.*no clause “Z9”/],
  [score('hled(me)'), /line 3.*Did you mean “held”/],
  [score('held(me'), /line 3.*cannot be read/],
  [score('held()'), /line 3.*Write “held” as held\(who, kind\?\)/],
  [score('held(3)'), /line 3.*needs a player, and is given a number/],
  [score("held(me, 'plian')"), /line 3.*Did you mean “plain”/],
  [score('me'), /line 3.*must come to a number/],
  [score('3 wins(me)'), /line 3.*missing between/],
  [score('total(total(1))'), /line 3.*inside another/],
  [score('me.constructor'), /line 3.*only numbers, names/],
  [score('constructor(1)'), /line 3.*know nothing called/],
  [score('1+'.repeat(LIMITS.formulaLength) + '1'), /line 3.*characters at most/],
  [[`credit: ${'['.repeat(40)}${']'.repeat(40)}`], /line 2.*nested deeper/],
  [[`credit: ${'['.repeat(50_000)}`], /line 2.*nested more than/],
  [[`# ${'x'.repeat(LIMITS.packBytes)}`], /line 1.*kB at most/],
  [['a: &a [*a]'], /alias/],
])('a mistake names its line and its cause: %#', (lines, message) => {
  expect(() => read(...lines)).toThrow(message);
});

test('tables that multiply are refused, though they end', () => {
  const tables = Array.from(
    { length: 50 },
    (_, n) =>
      `  t${n}: { rows: [{ on: 1-6, text: A, do: [${n < 49 ? `{ roll: t${n + 1} }, `.repeat(9) : ''}] }] }`,
  );
  expect(() => read('tables:', ...tables)).toThrow(/more than 200 effects/);
});

function rulebookOf(pack) {
  const { state } = newCampaign(territory, 0, {}, pack);
  return Object.fromEntries(
    clausesOf({ rules: territory.inForce(state), state }).map((clause) => [clause.id, clause]),
  );
}

test('a pack that extends another keeps the wording that still holds, and loses the rest', () => {
  const pack = read(
    'extends: planetary-empires',
    'numbers: { touchingNeeds: 5 }',
    'rules: { smaller-empire: null }',
    'ending: { goal: 15 }',
  );
  const clauses = rulebookOf(pack);
  expect(clauses.P19.text).toContain('The tile falls on 5+');
  expect(clauses.P23.text).toContain('hold 15 tiles');
  expect(clauses).not.toHaveProperty('P8');
  expect(pack).not.toHaveProperty('extends');
  expect(pack.numbers).not.toHaveProperty('pointsPerTile');
  expect(pack.numbers).not.toHaveProperty('tilesToWin');
});

test('a clause for the players to see to is marked so', () => {
  expect(
    rulebookOf(read('clauses: { H1: { title: Paint, text: Paint it., byHand: true } }')).H1.text,
  ).toMatch(/does not referee it/);
});

function pathsIn(value, path = []) {
  const within = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return within.flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

const WORDS =
  "me rival holder nobody none round held( touching( total( if( is( min( wins( 'plain' 0 1 -1 0.5 1e9 + - * / % & = < and not , ) ) { }".split(
    ' ',
  );
const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 12 }),
  fc.constantFrom(
    'me',
    'none',
    '1 / wins(me)',
    'held(me) - 99',
    'round * 1e6',
    'capture',
    'sheet',
    'place',
    'share',
    'any',
    'attacked',
    'other',
    '__proto__',
    'constructor',
  ),
  fc.array(fc.constantFrom(...WORDS), { maxLength: 8 }).map((words) => words.join(' ')),
);

/** A pack is refused in plain words, or else has a rulebook and can be played. */
function expectSound(text) {
  let pack;
  try {
    pack = readPack(text, ruleSets);
  } catch (error) {
    if (!(error instanceof InvalidScript)) throw error;
    expect(error.message).toMatch(/line \d+|alias/);
    return false;
  }
  expect(Object.keys(rulebookOf(pack)).length).toBeGreaterThan(0);
  expect(samplePlay(territory, pack).board.players).toHaveLength(6);
  return true;
}

const RUNS = Number(process.env.WARMAP_FUZZ_RUNS ?? 400);

test(
  'a pack with any value changed is refused or plays',
  () => {
    let sound = 0;
    const changes = fc.array(fc.tuple(fc.nat(), anyValue), { minLength: 1, maxLength: 2 });
    fc.assert(
      fc.property(fc.constantFrom(...EXAMPLES.map(({ text }) => text)), changes, (text, all) => {
        const pack = parse(text);
        for (const [where, value] of all) {
          const paths = pathsIn(pack);
          const path = paths[where % paths.length];
          path.slice(0, -1).reduce((part, key) => part[key], pack)[path.at(-1)] = value;
        }
        sound += Number(expectSound(JSON.stringify(pack, null, 1)));
      }),
      { seed: 1, numRuns: RUNS },
    );
    expect(sound).toBeGreaterThan(RUNS / 20);
  },
  50 * RUNS + 10_000,
);

test(
  'a pack with any text cut out or put in is refused or plays',
  () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...EXAMPLES.map(({ text }) => text)),
        fc.nat(),
        fc.nat(30),
        fc.string({ unit: 'binary', maxLength: 3 }),
        (text, at, cut, put) => {
          expectSound(text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut));
        },
      ),
      { seed: 1, numRuns: RUNS / 2 },
    );
  },
  50 * RUNS + 10_000,
);
