import { expect, test, vi } from 'vitest';
import { ARRANGE, openCampaign, openServer, scratch } from '../server/club.ts';
import { HOUR } from '../server/timed.ts';
import { warmap } from './warmap.ts';

/** A stored campaign in which, so many days ago, Bo was given 100 days to answer a challenge. */
async function challenged(data, days) {
  const clock = () => new Date(Date.now() - days * 24 * HOUR).toISOString();
  const { app, url, tokens, give } = await openCampaign({}, await openServer({ data, clock }));
  await give('organiser', { do: 'set-timetable', zone: 'Europe/London', answer: 100 * 24 });
  const { version } = (await give('ana', ARRANGE)).body;
  await app.close();
  return { url, version, token: tokens.bo };
}

// Node cuts a timer of more than 24.8 days down to a millisecond, and warns of it on standard error.
test('serve meets a deadline that it missed once, and leaves one that is 100 days off', async () => {
  const data = scratch();
  const [distant, missed] = [await challenged(data, 0), await challenged(data, 101)];
  const { printed, stop } = warmap(['serve', '--port', '0', '--data', data]);
  const [, origin] = /running at (\S+)/.exec(await printed('Campaigns are kept in'));
  const view = async ({ url, token }) =>
    (await fetch(origin + url, { headers: { authorization: `Bearer ${token}` } })).json();
  await vi.waitUntil(async () => (await view(missed)).version > missed.version, { timeout: 20_000 });
  expect(await stop()).toMatchObject({ code: 0, stderr: '' });

  const { get } = await openServer({ data });
  const stored = async ({ url, token }) => (await get(url, token)).body;
  expect(await stored(missed)).toMatchObject({ version: missed.version + 1, openBattles: [] });
  expect(await stored(distant)).toMatchObject({ version: distant.version, openBattles: ['b1'] });
});
