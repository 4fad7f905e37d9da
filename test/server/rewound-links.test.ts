import { expect, test } from 'vitest';
import { openCampaign } from './club.ts';

test('undoing a rewind names whoever it brings back without a link, then and later', async () => {
  const { get, give, post, url, tokens } = await openCampaign();
  const joined = await post(`${url}/players`, tokens.invitation, { name: 'Di', army: 'tau' });
  expect(joined.status).toBe(201);
  const rewind = { do: 'rewind', to: 1, reason: 'A slip' };
  await give('organiser', rewind);
  const { latest } = (await give('organiser', { do: 'undo' })).body;
  expect(latest.lines[1].text).toBe('Di is back in the campaign, and needs a new link from the organiser.');
  expect((await get(url, joined.body.token)).status).toBe(401);

  await give('organiser', rewind);
  const { entries } = (await get(`${url}/chronicle`, tokens.organiser)).body;
  expect(entries.find(({ number }) => number === latest.number).lines).toEqual(latest.lines);
});
