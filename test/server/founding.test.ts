import { expect, test } from 'vitest';
import { LIMITS } from '../../src/index.ts';
import { ANA_WINS, HOST, openCampaign, openServer, refusal, SCRIPT } from './club.ts';

test('the host makes a campaign, and each token opens its own seat', async () => {
  const { get, post } = await openServer();
  const { status, body } = await post('/api/campaigns', HOST, SCRIPT);
  expect(status).toBe(201);
  const { players, ...others } = body.tokens;
  const seats = Object.entries({ ...players, ...others });
  expect(seats.map(([seat]) => seat)).toEqual(['ana', 'bo', 'cy', 'organiser', 'spectator', 'invitation']);
  for (const [viewer, token] of seats) {
    const view = await get(`/api/campaigns/${body.id}`, token);
    expect(view).toMatchObject({ status: 200, body: { viewer, name: SCRIPT.name, round: 1 } });
  }
  expect((await get('/api/campaigns', HOST)).body).toMatchObject([{ id: body.id, name: SCRIPT.name }]);
});

test('nobody but the host makes or lists campaigns', async () => {
  const { get, post, tokens } = await openCampaign();
  expect(await post('/api/campaigns', undefined, SCRIPT)).toMatchObject(refusal(401, 'no-token'));
  expect(await post('/api/campaigns', tokens.organiser, SCRIPT)).toMatchObject(refusal(401, 'wrong-token'));
  expect(await get('/api/campaigns', tokens.organiser)).toMatchObject(refusal(401, 'wrong-token'));
});

test('a script’s steps are played with their dice, and the chronicle says where they came from', async () => {
  const conquer = { by: 'ana', do: 'conquer', battle: 'b1', tile: 't2', dice: [6, 6] };
  const view = await (await openCampaign({ steps: [...ANA_WINS, conquer] })).view();
  expect(view.position.tiles[1].owner).toBe('ana');
  expect(view.latest.note).toMatch(/script/);
});

test.each([
  ['no name', { name: undefined }, 400, /name/],
  ['unknown rules', { rules: 'chess' }, 400, /planetary-empires/],
  ['a player with no army', { players: [{ id: 'ana' }] }, 400, /players\[0\]\.army/],
  ['a step by a stranger', { steps: [{ by: 'zed', do: 'pass' }] }, 400, /steps\[0\]\.by/],
  ['a refused step', { steps: [{ by: 'ana', do: 'pass' }] }, 409, /^Step 1/],
  ['a false expectation', { steps: [{ expect: { round: 9 } }] }, 409, /^Step 1: round/],
  ['too many bytes', { title: 'x'.repeat(LIMITS.scriptBytes) }, 413, /large/],
])('a script with %s makes nothing', async (_, changes, status, message) => {
  const { get, post } = await openServer();
  const answer = await post('/api/campaigns', HOST, { ...SCRIPT, ...changes });
  expect(answer).toMatchObject({ status, body: { message: expect.stringMatching(message) } });
  expect((await get('/api/campaigns', HOST)).body).toEqual([]);
});

test('a double click makes one campaign, and both answers hold its tokens', async () => {
  const { get, post } = await openServer();
  const make = (script = SCRIPT) => post('/api/campaigns', HOST, script, 'key');
  const [first, second] = await Promise.all([make(), make()]);
  expect(first.status).toBe(201);
  expect(second).toEqual(first);
  expect(await make({ ...SCRIPT, name: 'Another' })).toMatchObject(refusal(409, 'key-reused'));
  expect((await get('/api/campaigns', HOST)).body).toHaveLength(1);
});

test('a script’s seed does not decide the dice that follow it', async () => {
  const server = await openServer();
  const rolls = new Set();
  for (let count = 0; count < 10; count++) {
    const { give } = await openCampaign({ seed: 1, steps: ANA_WINS }, server);
    const { body } = await give('ana', { do: 'conquer', battle: 'b1', tile: 't2' });
    rolls.add(JSON.stringify(body.latest.lines.flatMap(({ dice = [] }) => dice)));
  }
  expect(rolls.size).toBeGreaterThan(1);
});
