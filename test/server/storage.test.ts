import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openSqlite } from '../../src/store/sqlite.ts';
import { ANA_WINS, ARRANGE, HOST, openCampaign, openServer, refusal, scratch } from './club.ts';

function edit(data, sql) {
  new Sqlite(join(data, 'warmap.sqlite')).exec(sql).close();
}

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

test('the data directory holds no token, key or seed', async () => {
  const data = scratch();
  const [seed, key] = ['the-scripts-seed', 'the-key-of-a-join'];
  const { post, url, tokens } = await openCampaign({ seed, steps: ANA_WINS }, await openServer({ data }));
  const joined = await post(`${url}/players`, tokens.invitation, { name: 'Di', army: 'Necrons' }, key);
  const stored = readdirSync(data)
    .map((file) => readFileSync(join(data, file), 'latin1'))
    .join('');
  expect(stored).toContain('Necrons');
  const secrets = [HOST, seed, key, joined.body.token, ...Object.values(tokens)];
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
});

test('a command that cannot be stored changes nothing', async () => {
  const data = scratch();
  const { app, give, view } = await openCampaign({}, await openServer({ data }));
  app.log.level = 'silent';
  edit(data, `create trigger disk_full before insert on entries begin select raise(abort, 'full'); end`);
  expect(await give('ana', ARRANGE)).toMatchObject(refusal(500, 'fault'));
  edit(data, 'drop trigger disk_full');
  expect((await view()).battles).toEqual([]);
  expect((await give('ana', ARRANGE)).body.version).toBe(2);
});

test('a campaign that cannot be loaded takes no other with it', async () => {
  const data = scratch();
  const first = await openServer({ data });
  const [broken, sound] = [await openCampaign({ name: 'Broken' }, first), await openCampaign({}, first)];
  await first.app.close();
  edit(data, `update entries set format = 999 where body like '%Broken%'`);

  const { app, get } = await openServer({ data });
  app.log.level = 'silent';
  expect(await get(broken.url, broken.tokens.ana)).toMatchObject(refusal(500, 'fault'));
  expect((await get(sound.url, sound.tokens.ana)).status).toBe(200);
  expect((await get('/api/campaigns', HOST)).body).toHaveLength(2);
});

test('a database from a newer release is not opened', async () => {
  const data = scratch();
  await (await openSqlite(data)).close();
  edit(data, `insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`);
  await expect(openSqlite(data)).rejects.toThrow(/newer Warmap/);
});
