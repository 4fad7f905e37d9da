import { expect, test } from 'vitest';
import { merged } from './merge.ts';

const tile = (id, owner, piece = null) => ({ id, owner, piece });

test('an edit is made again on a board that has moved on, and undoes nobody’s move', () => {
  const base = {
    round: 1,
    tiles: [tile('t1', 'ana'), tile('t2', 'bo'), tile('t3', 'bo')],
    fought: [['ana', 'bo']],
  };
  const mine = {
    round: 1,
    tiles: [tile('t1', 'ana', 'manufactorum'), tile('t2', 'cy'), tile('t4', 'cy')],
    fought: [],
  };
  const theirs = {
    round: 2,
    tiles: [tile('t1', 'bo'), tile('t2', 'ana'), tile('t3', 'bo')],
    fought: [
      ['ana', 'bo'],
      ['bo', 'cy'],
    ],
  };
  expect(merged(base, mine, theirs)).toEqual({
    round: 2,
    tiles: [tile('t1', 'bo', 'manufactorum'), tile('t2', 'cy'), tile('t4', 'cy')],
    fought: [['bo', 'cy']],
  });
});

test('a force that either has taken off a square stays off it', () => {
  expect(merged({ D9: 4, D10: 2 }, { D10: 2, A1: 1 }, { D9: 4, D11: 2 })).toEqual({ A1: 1, D11: 2 });
});
