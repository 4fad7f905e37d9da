import { expect, test } from 'vitest';
import { readPack } from '../../src/imports/packs/pack-file.ts';
import { ruleSets } from '../../src/index.ts';

const read = (text) => readPack(`name: Ours\n${text}`, ruleSets);

test('fields, choices and ids are read in any letter case, with spaces or hyphens', () => {
  const typed = `
Sides: { Loyalists: { Colour: Blue }, Dark Host: {} }
Tallies: { War Glory: { On: Side, Resets: Yes } }
Rules: { Income: { When: Round Start, Do: [{ Tally: War glory, Add: 1, Reason: For Terra }] } }
Tables: { Weather: { dice: d3, rows: [{ on: 1-3, text: Rain }] } }
Ending: { last round: 6 }`;
  const clean = `
sides: { loyalists: { colour: blue }, dark-host: {} }
tallies: { warGlory: { on: side, resets: true } }
rules: { income: { when: round-start, do: [{ tally: warGlory, add: 1, reason: For Terra }] } }
tables: { weather: { dice: D3, rows: [{ on: 1-3, text: Rain }] } }
ending: { lastRound: 6 }`;
  expect(read(typed)).toEqual(read(clean));
});

test.each([
  ['old line ends', (text) => text.replaceAll('\n', '\r')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['a chat’s fence', (text) => `\`\`\`yaml\n${text}\n\`\`\`\n`],
  ['numbers in quotes', (text) => text.replace(/\d/g, '"$&"')],
])('a pack with %s reads as a clean one', (_, spoil) => {
  const text = 'format: 1\nname: Ours\nround:\n  weeks: 2';
  expect(readPack(spoil(text), ruleSets)).toEqual(readPack(text, ruleSets));
});

test.each([
  [
    'sides: { a: { color: red }, b: {} }',
    'line 2: sides.a.color: There is no field called “color”. Did you mean “colour”?',
  ],
  ['sides: { a: { banner: red }, b: {} }', 'Here there can be name and colour'],
  ['sides: { a: { colour: pink }, b: {} }', 'Write red, blue, yellow'],
  ['ending: { lastRound: 6, LastRound: 7 }', 'There is no field called “LastRound”'],
  ['grounds: { waste: { text: Acid rain, no cover } }', 'put quotes round words that have a comma'],
  ['ending:\n\tlastRound: 6', 'line 3: Tabs are not allowed as indentation. Indent with spaces'],
  ['ending:\n  unit: point\n  lastRound:6', 'Put a space after a field’s colon'],
  ['grounds: { waste: {}, hab-block: {} }\nending: { score: "held(me, hab-block)" }', "as in 'hab-block'"],
])('%j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
