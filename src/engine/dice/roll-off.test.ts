import { expect, test } from 'vitest';
import { describeThrows, rollOff } from './roll-off.ts';

const showing = (...faces) => ({ roll: () => faces.shift() });

test('nobody rolls where nobody is tied', () => {
  expect(rollOff([['ana'], ['bo']], showing())).toEqual({ order: ['ana', 'bo'], throws: [] });
});

test('each tie is finished, re-rolls included, before the next', () => {
  const ranks = [
    ['a', 'b', 'c', 'd'],
    ['e', 'f'],
  ];
  const { order, throws } = rollOff(ranks, showing(2, 5, 2, 5, 3, 3, 1, 6, 4, 1, 1, 2));
  expect(throws.map((thrown) => thrown.map(({ by, face }) => by + face).join(' '))).toEqual([
    'a2 b5 c2 d5',
    'b3 d3',
    'b1 d6',
    'a4 c1',
    'e1 f2',
  ]);
  expect(order).toEqual(['d', 'b', 'a', 'c', 'f', 'e']);
});

test('a throw by those who have thrown already is told as a tie-break', () => {
  const players = ['a', 'b', 'c', 'd'].map((id) => ({ id, name: id.toUpperCase() }));
  const ranks = [
    ['a', 'b'],
    ['c', 'd'],
  ];
  const { throws } = rollOff(ranks, showing(3, 3, 1, 6, 4, 2));
  expect(describeThrows({ players, sides: [] }, throws, 'P18').map(({ text }) => text)).toEqual([
    'Roll-off: A 3, B 3.',
    'Tie-break: A 1, B 6.',
    'Roll-off: C 4, D 2.',
  ]);
});
