import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ANA_WINS, ARRANGE, openCampaign, refusal } from './club.ts';

const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } });
const jpeg = await picture(40, 30)
  .withExif({ IFD0: { Artist: 'A private name' } })
  .jpeg()
  .toBuffer();
const photo = jpeg.toString('base64');

async function openClub() {
  const club = await openCampaign({
    steps: [{ by: 'organiser', ...ARRANGE, players: ['bo', 'cy'] }, ...ANA_WINS.slice(0, 1)],
  });
  await club.give('organiser', { do: 'report', battle: 'b2', winner: 'ana' });
  return {
    ...club,
    tell: (seat, story, key?) =>
      club.post(`${club.url}/stories`, club.tokens[seat], { battle: 'b2', text: 'We held.', ...story }, key),
    remove: (seat, player) =>
      club.post(`${club.url}/stories/removals`, club.tokens[seat], { battle: 'b2', player }),
    page: async (seat = 'spectator') => (await club.get(`${club.url}/stories`, club.tokens[seat])).body,
  };
}

test('a story shows with its battle and in the bulletin, and its photo keeps no metadata', async () => {
  const club = await openClub();
  await club.give('ana', { do: 'publish-bulletin' });
  await club.tell('bo', { text: ' One\r\n\r\n\r\n<b>two</b> ', photo });
  const { stories } = await club.page();
  expect(stories).toMatchObject([{ battle: 'b2', player: 'bo', text: 'One\n\n<b>two</b>' }]);
  expect((await club.get(`${club.url}/bulletins/1`, club.tokens.cy)).body.bulletin.stories).toEqual(stories);

  const { rawPayload } = await club.app.inject(stories[0].photo);
  expect(await sharp(rawPayload).metadata()).toMatchObject({ format: 'jpeg', width: 40 });
  expect([jpeg, rawPayload].map((bytes) => bytes.includes('A private name'))).toEqual([true, false]);
});

test('only a player of a battle that has been fought tells its story', async () => {
  const club = await openClub();
  expect([(await club.page('bo')).tellable, (await club.page('cy')).tellable]).toEqual([['b2'], []]);
  for (const seat of ['cy', 'organiser', 'spectator'])
    expect(await club.tell(seat, {})).toMatchObject(refusal(403, 'forbidden'));
  expect(await club.tell('bo', { battle: 'b1' })).toMatchObject(refusal(409, 'not-fought'));
});

test('a new telling replaces the old, and keeps the photo unless it says otherwise', async () => {
  const club = await openClub();
  await club.tell('bo', { photo }, 'once');
  const [first] = (await club.page()).stories;
  await club.tell('bo', { photo }, 'once');
  await club.tell('bo', { text: 'We ran.' });
  expect((await club.page()).stories).toEqual([{ ...first, text: 'We ran.' }]);
  await club.tell('bo', { photo: null });
  expect((await club.page()).stories).toEqual([{ ...first, photo: null }]);
  expect(await club.get(first.photo)).toMatchObject(refusal(404, 'not-found'));
});

test('the organiser removes a story, in public, and its photo is deleted', async () => {
  const club = await openClub();
  await club.tell('bo', { photo });
  const key = /([\w-]+)\.jpg$/.exec((await club.page()).stories[0].photo)[1];
  expect(await club.remove('ana', 'bo')).toMatchObject(refusal(403, 'forbidden'));
  expect(await club.campaigns.store.pictures.photo(key)).toBeDefined();

  expect((await club.remove('organiser', 'bo')).body.latest.lines[0].text).toBe(
    'The organiser removes a story of bo’s.',
  );
  expect((await club.page()).stories).toEqual([]);
  expect(await club.campaigns.store.pictures.photo(key)).toBeUndefined();
  expect(JSON.stringify(await club.get(`${club.url}/chronicle`, club.tokens.ana))).not.toContain('We held');
  expect(await club.remove('organiser', 'bo')).toMatchObject(refusal(409, 'no-story'));
});

test('a story goes with a rewound battle, comes back with it, and is not inherited by another', async () => {
  const club = await openClub();
  await club.tell('bo', { photo });
  const { stories } = await club.page();
  const rewind = { do: 'rewind', to: 2, reason: 'Never played' };
  await club.give('organiser', rewind);
  expect(await club.get(stories[0].photo)).toMatchObject(refusal(404, 'not-found'));
  await club.give('organiser', { do: 'undo' });
  expect((await club.page()).stories).toEqual(stories);

  await club.give('organiser', rewind);
  await club.give('organiser', ARRANGE);
  await club.give('organiser', { do: 'report', battle: 'b2', winner: 'bo' });
  expect(await club.page('bo')).toEqual({ stories: [], tellable: ['b2'] });
});

const sent = (bytes) => ({ photo: bytes.toString('base64') });

test.each([
  [{ text: ' ' }, 'Write a line or two'],
  [{ text: 'x'.repeat(1001) }, '1,000 characters'],
  [{ text: 'a\u0000b' }, 'plain text'],
  [sent(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')), 'Send a JPEG'],
  [sent(jpeg.subarray(0, -20)), 'damaged'],
  [sent(await picture(1601, 8).jpeg().toBuffer()), '1,600 pixels'],
  [sent(Buffer.concat([jpeg, Buffer.alloc(1024 * 1024)])), '1,024 kB'],
])('bad input %# is refused with its cause, and nothing is stored', async (story, cause) => {
  const club = await openClub();
  expect(await club.tell('bo', story)).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining(cause) },
  });
  expect((await club.page()).stories).toEqual([]);
});
