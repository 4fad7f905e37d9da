import { expect, test } from 'vitest';
import { BATTLES } from '../positions.ts';
import { openCampaign, openServer } from './club.ts';

test.each(BATTLES)('in $name a battle leaves the calendar once it is reported', async ({ script, wins }) => {
  const server = await openServer({ clock: () => '2027-03-01T19:00:00.000Z' });
  const { app, get, give, url, tokens } = await openCampaign(script, server);
  const { path } = (await get(`${url}/calendar`, tokens.bo)).body;
  const feed = async () => (await app.inject({ url: path })).body;
  await give('ana', { do: 'set-date', battle: 'b1', date: '2027-03-09T19:00:00Z' });
  expect(await feed()).toContain('SUMMARY:Battle');
  expect((await give('ana', wins('ana'))).body.openBattles).toEqual(['b1']);
  expect(await feed()).not.toContain('SUMMARY:Battle');
});
