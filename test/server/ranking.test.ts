import { expect, test } from 'vitest';
import { openCampaign, SCRIPT } from './club.ts';

const tilesOf = (...owners) => owners.map((owner, q) => ({ id: `t${q + 1}`, at: [q, 0], owner }));
const won = (winner, loser) => ({
  by: 'organiser',
  do: 'record-results',
  results: [{ between: [winner, loser], winner }],
});

/** Each planet is a list of its tiles' owners. */
function solar(planets, months = []) {
  return {
    rules: 'solar-empires',
    position: {
      round: 2 * months.length + 1,
      order: ['ana', 'bo', 'cy'],
      months: months.map((winner) => ({ winners: [winner] })),
      planets: planets.map((owners, index) => ({
        id: `p${index + 1}`,
        kind: 'forge',
        ecosystem: 'temperate',
        stations: [`B${2 + 3 * index}`],
        tiles: tilesOf(...owners),
      })),
    },
  };
}

async function historyOf(script, ...commands) {
  const { get, give, url, tokens } = await openCampaign(script);
  for (const command of commands) await give('organiser', command);
  return (await get(`${url}/history`, tokens.spectator)).body;
}
const orderOf = async (script) => (await historyOf(script)).holders.map(({ id }) => id);

test('Solar Empires ranks by months, then planets, then tiles (S27)', async () => {
  const { holders } = await historyOf(solar([['ana', 'ana', 'ana', null], ['bo'], ['cy', null]], ['cy']));
  expect(holders.map(({ id, deciders }) => [id, ...deciders.map(({ count }) => count)])).toEqual([
    ['cy', 1, 0],
    ['bo', 0, 1],
    ['ana', 0, 0],
  ]);
});

test('Planetary Empires parts a tie by wins against each other, and ranks a team together (P23, P29)', async () => {
  const steps = [won('ana', 'cy'), won('ana', 'cy'), won('bo', 'ana')];
  expect(await orderOf({ position: { tiles: tilesOf('ana', 'bo') }, steps })).toEqual(['bo', 'ana', 'cy']);
  const position = { tiles: tilesOf('ana', 'ana', 'ana', 'bo', 'bo', 'cy', 'cy') };
  expect(await orderOf({ position, options: { teams: [['bo', 'cy']] } })).toEqual(['bo', 'cy', 'ana']);
});

test('whoever has left stands last, whatever they hold', async () => {
  const steps = [
    { by: 'bo', do: 'drop-out', player: 'bo' },
    { by: 'organiser', do: 'end-round' },
  ];
  expect(await orderOf({ steps })).toEqual(['ana', 'cy', 'bo']);
});

const LEVEL = { position: { tiles: tilesOf('ana', 'bo') } };

test.each([
  [/called time$/, solar([['ana'], ['bo']], ['bo'])],
  [/; level on months, the most planets$/, solar([['ana'], ['bo', 'bo', null]])],
  [/; level on months and planets, the most tiles$/, solar([['ana'], ['bo', 'bo']])],
  [/; level on months, planets and tiles, so the win is shared$/, solar([['ana'], ['bo']])],
  [/called time$/, SCRIPT],
  [/; level on tiles, the most wins against each other$/, { ...LEVEL, steps: [won('bo', 'ana')] }],
  [/; level on tiles and on wins against each other, so the win is shared$/, LEVEL],
  [
    /; of those who had done so, the most tiles$/,
    {
      position: { tiles: tilesOf('ana', 'ana', 'bo', 'bo', 'bo') },
      options: { tilesToWin: 2, mustFightEveryone: false },
    },
  ],
])('the reason for a win ends %s', async (ending, script) => {
  expect((await historyOf(script, { do: 'end-campaign' })).verdict.reason).toMatch(ending);
});
