import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { LIMITS } from '../../src/engine/vocabulary/limits.ts';
import { ruleSets } from '../../src/games/index.ts';
import { EXPORT, MAP_BYTES } from '../../src/service/vocabulary/limits.ts';
import { ANA_WINS, HOST, openCampaign, openServer, SCRIPT } from './club.ts';
import {
  arrived,
  at,
  dated,
  fetchFile,
  fileOf,
  imported,
  pathsIn,
  playedAtRandom,
  upload,
} from './exports.ts';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

async function expectRefusal(kind, file, cause, status = 400) {
  const server = await openServer();
  expect(await upload(server, `/api/imports/${kind}`, file)).toMatchObject({
    status,
    body: { message: expect.stringMatching(cause) },
  });
  expect((await server.get('/api/campaigns', HOST)).body).toEqual([]);
}

describe('a script', () => {
  const script = (changes) => stringify({ ...SCRIPT, ...changes });

  test('makes a campaign that plays on from its last step', async () => {
    const server = await openServer();
    const file = Buffer.from(`\ufeff${script({ steps: ANA_WINS })}`, 'utf16le');
    const club = arrived(server, await upload(server, '/api/imports/script?name=Winter', file));
    expect((await club.view()).name).toBe('Winter');
    expect((await club.give('ana', { do: 'conquer', battle: 'b1', tile: 't2' })).status).toBe(200);
  });

  test.each([
    ['has no name', script({ name: undefined }), /Give the campaign a name/],
    ['has a step that fails', script({ steps: [{ by: 'ana', do: 'end-round' }] }), /line \d+: steps/],
    ['is cut off', JSON.stringify(SCRIPT).slice(0, 80), /line 1/],
    ['is empty', '', /A script is a mapping/],
    ['is a spreadsheet', 'Name,Army\nAna,Orks\n', /A script is a mapping/],
    ['is two', 'rules: gibraltar\n---\nrules: gibraltar', /line 2: A file holds one script/],
    ['is an export', fileOf([]), /an exported campaign, not a script/],
    ['is too deep', nested(500_000), /nested more than 64 deep/],
    ['is too deep in block style', '- '.repeat(500_000), /nested more than 64 deep/],
  ])('that %s is refused', (_, file, cause) => expectRefusal('script', file, cause));

  test('that is too large is refused', () =>
    expectRefusal('script', Buffer.alloc(LIMITS.scriptBytes + 1), /4 MB at most/, 413));
});

describe('an export', () => {
  const [rules] = ruleSets;
  const log = dated(playedAtRandom(rules, rules.samples[0], 5).map(({ latest }) => latest));
  const file = fileOf(log);

  test.each([
    ['is empty', '', /empty/],
    ['is cut off', file.slice(0, -40), /cut off/],
    ['is a picture', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16]), /not an exported campaign/],
    ['is other JSON', '{"roster":{}}', /not an exported campaign/],
    ['is a map', '{"warmap":"map","format":1}', /a saved map, not an exported campaign/],
    ['is too new', file.replace('"format":1', '"format":99'), /format 99, from a newer Warmap/],
    ['is too deep', file.replace('"photos":[', `"photos":[${nested(500_000)}`), /nested more than 64 deep/],
    [
      'has too many values',
      `{"entries":[[${'0,'.repeat(EXPORT.entryValues)}0]]}`,
      /more than 1,000,000 values/,
    ],
    ['has too large an entry', `{"entries":["${'a'.repeat(EXPORT.entryBytes)}`, /larger than 32 MB/],
    ['has a comma too many', file.replace('],"photos"', ',],"photos"'), /cut off or damaged/],
    ['has been changed', file.replace('"number":2', '"number":9'), /checksum/],
    ['lacks an entry', fileOf(log.toSpliced(2, 1)), /Entry 3 is missing/],
    ['has unknown rules', fileOf([{ ...log[0], rules: 'chess' }]), /rules that this Warmap lacks: “chess”/],
  ])('that %s is refused', (_, given, cause) => expectRefusal('campaign', given, cause));

  test('may have any brackets and quotes in its text', async () => {
    const club = await openCampaign({ steps: ANA_WINS });
    const text = `A 6" gap ${'['.repeat(100)}\\`;
    await club.post(`${club.url}/stories`, club.tokens.ana, { battle: 'b1', text });
    const away = await imported(club, await fetchFile(club, 'export'));
    expect((await away.get(`${away.url}/stories`, away.tokens.bo)).body.stories).toMatchObject([{ text }]);
  });

  test('that is too large is refused by its stated length, unread', async () => {
    const { app } = await openServer();
    const headers = {
      authorization: `Bearer ${HOST}`,
      'content-type': 'application/json',
      'content-length': String(2 ** 50),
    };
    const answer = await app.inject({ method: 'POST', url: '/api/imports/campaign', headers, payload: file });
    expect([answer.statusCode, answer.json().message]).toEqual([
      413,
      expect.stringMatching(/MB at most.*temporary directory/),
    ]);
  });
});

const drawable = ruleSets.filter(({ commands }) => 'draw-map' in commands);

describe.each(drawable)('a map saved from $name', (rules) => {
  const log = dated(playedAtRandom(rules, rules.samples[0], 60).map(({ latest }) => latest));
  const blank = { name: 'Next season', rules: rules.id };

  async function saved() {
    const server = await openServer();
    const underWay = await imported(server, fileOf(log));
    const muster = await openCampaign({ ...blank, players: [], position: undefined }, server);
    const layOut = (file, club = muster, seat = 'organiser') =>
      upload(server, `${club.url}/saved-map`, file, club.tokens[seat]);
    return { server, underWay, muster, layOut, map: await fetchFile(underWay, 'saved-map') };
  }

  test('is the ground of a new campaign, or of one in its muster', async () => {
    const { server, underWay, muster, layOut, map } = await saved();
    for (const { id } of (await underWay.view()).players) expect(map).not.toContain(`"${id}"`);
    const made = arrived(server, await server.post('/api/imports/map', HOST, { ...blank, map }));
    expect((await layOut(map)).status).toBe(200);
    for (const club of [made, muster]) expect(await fetchFile(club, 'saved-map')).toBe(map);
  });

  test('is refused to a spectator, once play has begun, under other rules, and if too large', async () => {
    const { server, underWay, muster, layOut, map } = await saved();
    expect((await layOut(map, muster, 'spectator')).status).toBe(403);
    expect((await layOut(map, underWay)).status).toBe(409);
    expect((await layOut(map.padEnd(MAP_BYTES + 1))).status).toBe(413);
    const other = ruleSets.find((one) => one.game !== rules.game);
    const { body } = await server.post('/api/imports/map', HOST, { ...blank, rules: other.id, map });
    expect(body.message).toBe(`This is a map for ${rules.name}, and cannot be used in ${other.name}.`);
  });

  test('is laid out or refused with a cause, however it is cut or changed', async () => {
    const { layOut, map } = await saved();
    const paths = pathsIn(JSON.parse(map)).slice(1);
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(undefined, 0, 1, -1, 1e9, '__proto__', 'A1'),
    );
    const changed = fc.tuple(fc.constantFrom(...paths), odd).map(([path, value]) => {
      const file = JSON.parse(map);
      at(file, path.slice(0, -1))[path.at(-1)] = value;
      return JSON.stringify(file);
    });
    const cut = fc.nat(map.length - 1).map((length) => map.slice(0, length));
    await fc.assert(
      fc.asyncProperty(fc.oneof({ arbitrary: changed, weight: 5 }, cut), async (file) => {
        expect([200, 400, 409]).toContain((await layOut(file)).status);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
