import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../server/club.ts';
import { warmap } from './warmap.ts';

const LIST =
  'Hammer, 700 POINTS\nSample Legion\n=====\nTACTICAL [275]\n6 Tacticals\nBANNER [0]\nARMOUR [400]';

function list(content, ...flags) {
  const file = join(scratch(), 'list.txt');
  if (content !== null) writeFileSync(file, content);
  return warmap(['list', file, ...flags]).ended;
}

test('--json gives names and points, and warns apart of a total that differs', async () => {
  const { code, stdout, stderr } = await list(LIST, '--json');
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    name: 'Hammer',
    faction: 'Sample Legion',
    points: 675,
    entries: [
      { name: 'TACTICAL', points: 275 },
      { name: 'ARMOUR', points: 400 },
    ],
  });
  expect(stderr).toContain('675 points, but the file says 700');
});

test('the table shows both totals', async () => {
  expect((await list(LIST)).stdout).toMatch(
    /^Hammer.*275 {2}TACTICAL.*675 {2}points in all.*700 {2}points by/s,
  );
});

test.each([
  ['<roster><forces>', /list\.txt: The file is cut off/],
  [null, /list\.txt: It cannot be read/],
])('a bad file exits 2 with the cause', async (content, cause) => {
  expect(await list(content, '--json')).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});
