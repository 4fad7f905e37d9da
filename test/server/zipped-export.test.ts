import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { seatExport } from '../../src/service/files/exporting.ts';
import { EXPORT } from '../../src/service/vocabulary/limits.ts';
import { ARRANGE, HOST, openCampaign, openServer } from './club.ts';
import { fetchFile, fileOf, imported, jsonIn, photoOf, upload } from './exports.ts';

/** A campaign with this many battles, each of which Ana has told with a photo. */
async function illustrated(count) {
  const battles = Array.from({ length: count }, (_, index) => `b${index + 1}`);
  const steps = battles.flatMap((battle) => [
    ARRANGE,
    { do: 'report', battle, winner: 'draw' },
    { do: 'end-round' },
  ]);
  const club = await openCampaign({ steps: steps.map((step) => ({ by: 'organiser', ...step })) });
  const photo = await photoOf('teal');
  for (const battle of battles)
    await club.post(`${club.url}/stories`, club.tokens.ana, { battle, text: 'See — é', photo });
  return { ...club, id: club.url.split('/').at(-1) };
}

const storiesOf = async ({ get, url, tokens }) => (await get(`${url}/stories`, tokens.cy)).body.stories;

test('a campaign with photos is a zip of its JSON and a file for each, the same for every seat', async () => {
  const club = await illustrated(2);
  const answer = await club.app.inject({
    url: `${club.url}/export`,
    headers: { authorization: `Bearer ${club.tokens.bo}` },
  });
  expect(answer.headers['content-type']).toBe('application/zip');
  expect(Object.keys(unzipSync(answer.rawPayload))).toEqual([
    'photos/photo-1.jpg',
    'photos/photo-2.jpg',
    'campaign.json',
  ]);
  expect(JSON.parse(jsonIn(answer.rawPayload)).photos[0]).toEqual({
    name: 'photo-1',
    file: 'photos/photo-1.jpg',
  });
  expect(await fetchFile(club, 'export', 'organiser')).toEqual(answer.rawPayload);
});

test('a stalled download reads only a few photos, and one that is removed meanwhile is left out', async () => {
  const club = await illustrated(12);
  const { pictures } = club.campaigns.store;
  const stored = pictures.photo.bind(pictures);
  const reading = vi.spyOn(pictures, 'photo').mockImplementation(async (key) => {
    const photo = await stored(key);
    return photo && { ...photo, jpeg: Buffer.concat([photo.jpeg, randomBytes(200_000)]) };
  });
  const { stream } = await seatExport(club.campaigns, club.id);
  await once(stream, 'readable');
  await pause(100);
  expect(reading.mock.calls.length).toBeLessThan(8);

  await club.post(`${club.url}/stories/removals`, club.tokens.ana, { battle: 'b12', player: 'ana' });
  const away = await imported(await openServer(), await buffer(stream));
  expect((await storiesOf(away)).filter(({ photo }) => photo)).toHaveLength(11);
});

test('a zip imports when it has been packed again in a folder, and so does format 1 in any encoding', async () => {
  const club = await illustrated(1);
  const zip = await fetchFile(club, 'export');
  const inline = fileOf(JSON.parse(jsonIn(zip)).entries, [{ name: 'photo-1', jpeg: await photoOf('teal') }]);
  const { entries, ...rest } = JSON.parse(inline);
  for (const file of [
    zipSync({ karst: unzipSync(zip) }),
    JSON.stringify({ ...rest, entries }, null, 2),
    Buffer.from(`\ufeff${inline}`, 'utf16le'),
    Buffer.from(
      inline.replace(/[—’“”…]/g, (mark) => '\x97\x92\x93\x94\x85'['—’“”…'.indexOf(mark)]),
      'latin1',
    ),
  ])
    expect(await storiesOf(await imported(club, file))).toMatchObject([
      { text: 'See — é', photo: expect.any(String) },
    ]);
});

test('a zip that is not whole is refused with the cause, and nothing of it is stored', async () => {
  const zip = await fetchFile(await illustrated(2), 'export');
  const { 'photos/photo-2.jpg': _, ...lacking } = unzipSync(zip);
  const server = await openServer();
  for (const [file, cause] of [
    [zip.subarray(0, -30), 'cut off or damaged'],
    [Buffer.from(zip).fill(7, 200, 201), 'cut off or damaged'],
    [zipSync(lacking), '“photo-2”, which the file lacks'],
    [zipSync({ ...lacking, 'photos/photo-2.jpg': new Uint8Array(9) }), '“photo-2” is refused'],
    [
      zipSync({ ...lacking, 'photos/photo-2.jpg': new Uint8Array(EXPORT.photoBytes + 1) }),
      'larger than 4 MB',
    ],
    [zipSync({ 'roster.ros': new Uint8Array(9) }), 'not an exported campaign'],
    [jsonIn(zip), 'Import the zip'],
  ])
    expect((await upload(server, '/api/imports/campaign', file)).body.message).toContain(cause);
  expect((await upload(server, '/api/imports/script', zip)).body.message).toContain(
    'an exported campaign, not a script',
  );
  expect((await server.get('/api/campaigns', HOST)).body).toEqual([]);
});

test('a photo that cannot be stored takes the whole campaign with it', async () => {
  const zip = await fetchFile(await illustrated(2), 'export');
  const server = await openServer();
  server.app.log.level = 'silent';
  const { store } = server.campaigns;
  const create = store.create.bind(store);
  async function* failing(photos) {
    yield* photos;
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  }
  vi.spyOn(store, 'create').mockImplementation((record, change, photos) =>
    create(record, change, failing(photos)),
  );
  expect((await upload(server, '/api/imports/campaign', zip)).status).toBe(507);
  expect(await store.campaigns()).toEqual([]);
});
