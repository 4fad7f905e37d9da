import { expect, test } from 'vitest';
import { rowsRead, withOldIds } from './rows.ts';

const OLD = [
  { id: 'd1', name: 'Sample foot', points: '300', fast: false },
  { id: 'd2', name: 'Sample foot', points: '450', fast: false },
  { id: 'd3', name: 'Sample bikes', points: '200', fast: true },
];
const entry = (name, points, fast = null) => ({ name, points, fast });

test('a detachment that stays keeps its id, and namesakes pair off by their points', () => {
  const read = [
    entry('SAMPLE FOOT', 320),
    entry('Sample foot', 300),
    entry('Sample foot', 100),
    entry('Guns', 90),
  ];
  expect(rowsRead(read, OLD).map(({ id }) => id)).toEqual(['d2', 'd1', undefined, undefined]);
});

test('a detachment stays fast unless the file says otherwise', () => {
  expect(rowsRead([entry('Sample bikes', 250)], OLD)).toEqual([{ ...OLD[2], points: '250' }]);
  expect(rowsRead([entry('Sample bikes', 200, false)], OLD)).toEqual([{ ...OLD[2], fast: false }]);
});

test('a renamed detachment keeps its id from a new one with its old name', () => {
  const rows = [
    { name: 'Sample bikes', points: '200', fast: true },
    { ...OLD[2], name: 'Veterans' },
  ];
  expect(withOldIds(rows, OLD).map(({ id }) => id)).toEqual([undefined, 'd3']);
});
