import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { warmap } from './warmap.ts';

const NEW = ['--rules', 'planetary-empires', '--players', '4'];
const forecast = (...flags) => warmap(['forecast', '--runs', '25', ...flags]).ended;

async function script(steps = []) {
  const folder = await mkdtemp(join(tmpdir(), 'warmap-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'script.json');
  const tiles = Array.from({ length: 11 }, (_, q) => ({
    id: `t${q}`,
    at: [q, 0],
    owner: q < 9 ? 'red' : 'blue',
  }));
  const players = [
    { id: 'red', army: 'eldar' },
    { id: 'blue', army: 'orks' },
  ];
  await writeFile(file, JSON.stringify({ rules: 'planetary-empires', players, position: { tiles }, steps }));
  return file;
}

test('one seed gives one answer, whatever the number of workers', async () => {
  const [one, three, other] = await Promise.all([
    forecast(...NEW, '--seed', '7', '--json', '--workers', '1'),
    forecast(...NEW, '--seed', '7', '--json', '--workers', '3'),
    forecast(...NEW, '--seed', '8', '--json', '--workers', '1'),
  ]);
  expect(three).toEqual({ code: 0, stdout: one.stdout, stderr: '' });
  const answer = JSON.parse(one.stdout);
  expect(answer).toMatchObject({ runs: 25, stuck: 0, horizon: 52 });
  expect(answer.rounds).toHaveLength(25);
  expect(JSON.parse(other.stdout).rounds).not.toEqual(answer.rounds);
});

test('options and assumptions are taken from the command line', async () => {
  const { stdout } = await forecast(...NEW, '--option', 'tilesToWin=null', '--assume', 'horizon=3');
  expect(stdout).toContain('Planetary Empires, 4 players: 25 runs, 0 stuck');
  expect(stdout).toMatch(/Time is called after 3 rounds +100 %/);
});

test('a script is played on from where it ends', async () => {
  const { stdout } = await forecast(await script(), '--json');
  const [red] = JSON.parse(stdout).wins.seat;
  expect(red.id).toBe('red');
  expect(red.low).toBeGreaterThan(0.5);
});

test('a script that does not hold is not forecast', async () => {
  const outcome = await forecast(await script([{ expect: { round: 5 } }]));
  expect(outcome).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('step 1') });
});

test.each([
  [[], 'Give a script, or --rules and --players, or --pack and --players.'],
  [[...NEW, 'script.yaml'], 'Give one or the other.'],
  [['missing.yaml'], 'It cannot be read'],
  [['--rules', 'chess', '--players', '2'], 'Allowed choices are planetary-empires'],
  [['--rules', 'solar-empires', '--players', '10'], 'This campaign cannot begin.'],
  [['--rules', 'gibraltar', '--players', '1'], 'This campaign cannot begin.'],
  [[...NEW, '--runs', '0'], 'Give a whole number from 1 to 100,000.'],
  [[...NEW, '--option', 'tiles=3'], 'There is no field called “tiles”'],
  [[...NEW, '--assume', 'attendance=0'], 'attendance: Too small'],
  [[...NEW, '--skill', 'red=60'], '“red” is not one of the players'],
])('%j is refused with its cause', async (flags, cause) => {
  expect(await forecast(...flags)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a script’s timetable sets the length of a round', async () => {
  const schedule = { first: '2027-03-09', time: '22:00', weeks: 4 };
  const file = await script([
    { by: 'organiser', do: 'set-options', options: { tilesToWin: null } },
    { by: 'organiser', do: 'set-timetable', zone: 'Europe/London', schedule },
  ]);
  const { stdout } = await forecast(file, '--assume', 'horizon=2', '--assume', 'games=1');
  expect(stdout).toContain('One round every 4 weeks');
  expect(stdout).toMatch(/Weeks +8 .*\n +Length in rounds +2 /);
});
