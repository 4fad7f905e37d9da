import { describe, expect, test } from 'vitest';
import { HOST, openCampaign } from './club.ts';

async function withOrganisers() {
  const club = await openCampaign();
  const add = async (name, token = club.tokens.organiser) =>
    (await club.post(`${club.url}/organisers`, token, { name })).body.token;
  return { ...club, add, added: [await add('Di'), await add('Eve')] };
}

describe.each([
  ['the organiser', ({ post, url, tokens }) => post(`${url}/links`, tokens.organiser, { seat: 'organiser' })],
  ['the host', ({ post, url }) => post(`${url}/organiser-link`, HOST, {})],
])('when %s replaces the organiser’s link', (_who, replace) => {
  test('added organisers lose their links and calendars, and the list and the chronicle say so', async () => {
    const club = await withOrganisers();
    const { get, url, tokens, added } = club;
    const calendar = (await get(`${url}/calendar`, added[0])).body.path;
    const { token } = (await replace(club)).body;

    for (const ended of [tokens.organiser, ...added]) expect((await get(url, ended)).status).toBe(401);
    expect((await get(calendar)).status).toBe(404);
    expect((await get(url, token)).body.club.deputies).toEqual([]);
    const { entries } = (await get(`${url}/chronicle`, tokens.ana)).body;
    expect(entries.slice(0, 3).map(({ lines }) => lines[0].text)).toEqual([
      expect.stringContaining('The organiser has been given a new link'),
      expect.stringContaining('Eve is no longer an organiser'),
      expect.stringContaining('Di is no longer an organiser'),
    ]);
    expect((await get(url, await club.add('Di', token))).status).toBe(200);
  });
});

test('a repeat of the host’s request ends nobody who has been added since', async () => {
  const { get, post, url, add } = await withOrganisers();
  const replace = () => post(`${url}/organiser-link`, HOST, {}, 'once');
  const first = await replace();
  const later = await add('Flo', first.body.token);
  expect(await replace()).toEqual(first);
  expect((await get(url, later)).body.club.deputies).toEqual(['Flo']);
});

test('a player’s new link ends no organiser', async () => {
  const { get, post, url, tokens, added } = await withOrganisers();
  await post(`${url}/links`, tokens.organiser, { seat: 'ana' });
  expect((await get(url, added[0])).body.club.deputies).toEqual(['Di', 'Eve']);
});
