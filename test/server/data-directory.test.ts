import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ANA_WINS, HOST, openCampaign, openServer, scratch } from './club.ts';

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
