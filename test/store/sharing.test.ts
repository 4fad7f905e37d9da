import { expect, test } from 'vitest';
import { times } from '../../src/engine/lists.ts';
import { doChores } from '../../src/server/alarm.ts';
import { ARRANGE, openCampaign, openServer, refusal, scratch } from '../server/club.ts';

/** One campaign and two servers. A command such as `warmap sheet import` shares SQLite with a server in this way. */
async function shared(clock?) {
  const data = scratch();
  const here = await openCampaign({}, await openServer({ data, clock }));
  const there = await openServer({ data, clock });
  const giveThere = (seat, command, key?) =>
    there.post(`${here.url}/commands`, here.tokens[seat], command, key);
  return { ...here, there, giveThere, id: here.url.split('/').at(-1) };
}

test('a step that is overtaken is taken again from the new state', async () => {
  const { campaigns, id, giveThere } = await shared();
  const seen = [];
  await campaigns.change(id, async (campaign) => {
    if (seen.push(campaign.latest.number) === 1) await giveThere('ana', ARRANGE);
    return { campaign };
  });
  expect(seen).toEqual([1, 2]);
});

test('each server judges by what the other has stored, and knows its keys', async () => {
  const { give, giveThere } = await shared();
  const first = await give('organiser', ARRANGE, 'key');
  expect(await giveThere('organiser', ARRANGE, 'key')).toEqual(first);
  expect(await giveThere('organiser', { do: 'end-round' }, 'key')).toMatchObject(refusal(409, 'key-reused'));
  expect((await giveThere('ana', { do: 'report', battle: 'b1', winner: 'ana' })).body.version).toBe(3);
});

test('a deadline that one server has met is not met again by the other', async () => {
  let now = '2027-03-03T12:00:00.000Z';
  const { campaigns, there, give, view } = await shared(() => now);
  const schedule = { first: '2027-03-09', time: '22:00', weeks: 1 };
  expect((await give('organiser', { do: 'set-timetable', zone: 'Europe/London', schedule })).status).toBe(
    200,
  );
  now = '2027-03-09T22:00:01.000Z';
  const faults = [];
  for (const server of times(4, (index) => (index % 2 ? campaigns : there.campaigns)))
    await doChores(server, (error) => faults.push(error));
  expect(faults).toEqual([]);
  expect((await view()).position.round).toBe(2);
});
