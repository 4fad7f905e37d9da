import { expect, test } from 'vitest';
import { edit, openTestStore } from '../database.ts';
import { ANA_WINS, ARRANGE, HOST, openCampaign, openServer, refusal, scratch } from '../server/club.ts';

test('a restart keeps the view, the links, the keys and what can be undone', async () => {
  const data = scratch();
  const { app, give, url, tokens, view } = await openCampaign(
    { steps: ANA_WINS },
    await openServer({ data }),
  );
  const conquer = { do: 'conquer', battle: 'b1', tile: 't2' };
  const rolled = await give('ana', conquer, 'key');
  await give('ana', ARRANGE);
  const before = await view('ana');
  await app.close();

  const { get, post } = await openServer({ data });
  expect((await get(url, tokens.ana)).body).toEqual(before);
  expect(await post(`${url}/commands`, tokens.ana, conquer, 'key')).toEqual(rolled);
  expect((await post(`${url}/commands`, tokens.ana, { do: 'undo' })).status).toBe(200);
});

test('a command that cannot be stored changes nothing', async () => {
  const data = scratch();
  const { app, give, view } = await openCampaign({}, await openServer({ data }));
  app.log.level = 'silent';
  await edit(data, 'alter table entries rename column request_body to hidden');
  expect(await give('ana', ARRANGE)).toMatchObject(refusal(500, 'fault'));
  await edit(data, 'alter table entries rename column hidden to request_body');
  expect((await view()).battles).toEqual([]);
  expect((await give('ana', ARRANGE)).body.version).toBe(2);
});

test('a campaign that cannot be loaded takes no other with it', async () => {
  const data = scratch();
  const first = await openServer({ data });
  const [broken, sound] = [await openCampaign({ name: 'Broken' }, first), await openCampaign({}, first)];
  await first.app.close();
  await edit(data, `update entries set format = 999 where body like '%Broken%'`);

  const { app, get } = await openServer({ data });
  app.log.level = 'silent';
  expect(await get(broken.url, broken.tokens.ana)).toMatchObject(refusal(500, 'fault'));
  expect((await get(sound.url, sound.tokens.ana)).status).toBe(200);
  expect((await get('/api/campaigns', HOST)).body).toHaveLength(2);
});

test('a database from a newer release is not opened', async () => {
  const data = scratch();
  await (await openTestStore(data)).close();
  await edit(data, `insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`);
  await expect(openTestStore(data)).rejects.toThrow(/newer Warmap/);
});

test('a migration that fails part way leaves nothing behind, and can be run again', async () => {
  const data = scratch();
  await edit(data, 'create table links (obstacle text)');
  await expect(openTestStore(data)).rejects.toThrow(/links"? already exists/);
  await edit(data, 'drop table links');
  const { get } = await openServer({ data });
  expect(await get('/api/campaigns', HOST)).toEqual({ status: 200, body: [] });
});
