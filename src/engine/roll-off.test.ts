import { expect, test } from 'vitest';
import { rollOff } from './roll-off.ts';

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
