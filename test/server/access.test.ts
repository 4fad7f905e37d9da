import { describe, expect, test } from 'vitest';
import { ANA_WINS, ARRANGE, HOST, openCampaign, refusal } from './club.ts';

const DI = { name: 'Di', army: 'Necrons' };
const KEY = 'a-key-of-enough-length';

test.each(['', '/chronicle', '/battles', '/rulebook', '/live'])(
  'GET /api/campaigns/ID%s needs one of that campaign’s tokens',
  async (path) => {
    const campaign = await openCampaign();
    const other = await openCampaign({}, campaign);
    const { get, url, tokens } = campaign;
    expect(await get(url + path)).toMatchObject(refusal(401, 'no-token'));
    const wrong = await get(url + path, 'wrong');
    expect(wrong).toMatchObject(refusal(401, 'wrong-token'));
    expect(await get(url + path, other.tokens.organiser)).toEqual(wrong);
    expect(await get(url + path, HOST)).toEqual(wrong);
    expect(await get(`/api/campaigns/unknown${path}`, tokens.ana)).toEqual(wrong);
  },
);

test.each([
  ['spectator', 'commands', ARRANGE],
  ['invitation', 'commands', ARRANGE],
  ['ana', 'commands', { do: 'end-round' }],
  ['ana', 'commands', { ...ARRANGE, for: 'bo' }],
  ['ana', 'commands?for=bo', ARRANGE],
  ['organiser', 'commands', { do: 'withdraw', battle: 'b1' }],
  ['ana', 'players', DI],
  ['spectator', 'players', DI],
  ['ana', 'links', { seat: 'bo' }],
])('%s may not post to %s: %j', async (seat, path, body) => {
  const { post, url, tokens, view } = await openCampaign();
  expect(await post(`${url}/${path}`, tokens[seat], body)).toMatchObject(refusal(403, 'forbidden'));
  expect((await view()).version).toBe(1);
});

test('only the organiser borrows a player’s prompts', async () => {
  const { get, url, tokens, view } = await openCampaign({ steps: ANA_WINS });
  const { body } = await get(`${url}?for=ana`, tokens.organiser);
  expect(body).toMatchObject({ viewer: 'organiser', actor: 'ana', prompts: (await view('ana')).prompts });
  expect(await get(`${url}?for=ana`, tokens.bo)).toMatchObject(refusal(403, 'forbidden'));
  expect(await get(`${url}/live?for=ana`, tokens.bo)).toMatchObject(refusal(403, 'forbidden'));
});

describe('joining', () => {
  test('gives a personal link, once for a double click', async () => {
    const { get, post, url, tokens, view } = await openCampaign();
    const join = (key?) => post(`${url}/players`, tokens.invitation, DI, key);
    const [first, second] = await Promise.all([join(KEY), join(KEY)]);
    expect(first).toMatchObject({ status: 201, body: { seat: 'di' } });
    expect(second).toEqual(first);
    expect((await get(url, first.body.token)).body.viewer).toBe('di');
    expect(await join()).toMatchObject(refusal(409, 'name-taken'));
    expect((await view()).players).toHaveLength(4);
  });

  test('refuses a key that is short enough to guess', async () => {
    const { post, url, tokens } = await openCampaign();
    expect(await post(`${url}/players`, tokens.invitation, DI, '1')).toMatchObject(refusal(400, 'malformed'));
  });

  test('repeated with another invitation is refused, not given a link that opens nothing', async () => {
    const { post, url, tokens } = await openCampaign();
    const other = await post(`${url}/links`, tokens.organiser, { seat: 'invitation' });
    await post(`${url}/players`, tokens.invitation, DI, KEY);
    expect(await post(`${url}/players`, other.body.token, DI, KEY)).toMatchObject(refusal(409, 'name-taken'));
  });
});

describe('a new link', () => {
  test('for a player ends the old one, and is announced', async () => {
    const { get, post, url, tokens, view } = await openCampaign();
    const { status, body } = await post(`${url}/links`, tokens.organiser, { seat: 'ana' });
    expect(status).toBe(201);
    expect((await get(url, tokens.ana)).status).toBe(401);
    expect((await get(url, body.token)).body.viewer).toBe('ana');
    expect((await view('bo')).latest.lines[0].text).toMatch(/^ana has been given a new link/);
  });

  test('for spectators ends the others only when asked to', async () => {
    const { get, post, url, tokens } = await openCampaign();
    await post(`${url}/links`, tokens.organiser, { seat: 'spectator' });
    expect((await get(url, tokens.spectator)).status).toBe(200);
    await post(`${url}/links`, tokens.organiser, { seat: 'spectator', endOthers: true });
    expect((await get(url, tokens.spectator)).status).toBe(401);
  });

  test('needs a seat that exists', async () => {
    const { post, url, tokens } = await openCampaign();
    const answer = await post(`${url}/links`, tokens.organiser, { seat: 'zed' });
    expect(answer).toMatchObject(refusal(409, 'unknown-player'));
  });

  test('for an organiser who has lost theirs comes from the host', async () => {
    const { get, post, url, tokens } = await openCampaign();
    expect((await post(`${url}/organiser-link`, tokens.ana)).status).toBe(401);
    expect((await post('/api/campaigns/unknown/organiser-link', HOST)).status).toBe(404);
    const { body } = await post(`${url}/organiser-link`, HOST);
    expect((await get(url, body.token)).body.viewer).toBe('organiser');
    expect((await get(url, tokens.organiser)).status).toBe(401);
  });
});

test.each(['ana', 'invitation'])('a repeated request for the link of %s is answered once', async (seat) => {
  const { post, get, url, tokens, view } = await openCampaign();
  const first = await post(`${url}/links`, tokens.organiser, { seat }, 'one-key');
  const { version } = await view();
  expect(await post(`${url}/links`, tokens.organiser, { seat }, 'one-key')).toEqual(first);
  expect((await get(url, first.body.token)).body).toMatchObject({ viewer: seat, version });
});
