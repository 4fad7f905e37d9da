import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ANA_WINS, HOST, openCampaign, refusal } from './club.ts';
import { arrived, fetchFile, imported, jsonIn, photoOf, upload } from './exports.ts';

const placement = { x: 0, y: 0, width: 3000, height: 3000, turn: 0 };
const [magenta, lime] = [await photoOf('magenta'), await photoOf('lime')];

async function openClub(changes = {}) {
  const club = await openCampaign(changes);
  const set = (body, key?) => club.post(`${club.url}/map-picture`, club.tokens.organiser, body, key);
  return { ...club, set };
}

const pictureOf = async (club) => (await club.view()).club.mapPicture;

/** The commonest colour of the picture at this address, with each of red, green and blue as 0 or 1. */
async function colourAt({ app }, url) {
  const { statusCode, rawPayload } = await app.inject(url);
  if (statusCode !== 200) return statusCode;
  return Object.values(
    (await sharp(rawPayload).extract({ left: 0, top: 0, width: 30, height: 30 }).stats()).dominant,
  ).map((level) => Number(level > 128));
}

test('a picture is shown with no token, is moved, and is deleted when it is replaced or removed', async () => {
  const club = await openClub();
  await club.set({ photo: magenta, placement });
  const first = await pictureOf(club);
  expect(await colourAt(club, first.url)).toEqual([1, 0, 1]);

  await club.set({ placement: { ...placement, turn: 30 } });
  expect(await pictureOf(club)).toEqual({ url: first.url, placement: { ...placement, turn: 30 } });

  await club.set({ photo: lime, placement });
  const second = await pictureOf(club);
  expect([await colourAt(club, first.url), await colourAt(club, second.url)]).toEqual([404, [0, 1, 0]]);

  await club.set({ photo: null });
  expect(await pictureOf(club)).toBeNull();
  expect(await club.campaigns.store.pictures.photoKeysOf(club.url.split('/').at(-1))).toEqual([]);
});

test.each([
  [{ photo: Buffer.from('<svg/>').toString('base64'), placement }, 400, 'Send a JPEG'],
  [{ photo: magenta }, 400, 'placement: This is missing'],
  [{ photo: magenta, placement: { ...placement, width: 0 } }, 400, 'width'],
  [{ placement }, 409, 'The map has no picture'],
])('a bad picture is refused with its cause (%#)', async (body, status, cause) => {
  const club = await openClub();
  expect(await club.set(body)).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
  expect(await pictureOf(club)).toBeNull();
});

test('a game whose map Warmap alone can draw takes no picture', async () => {
  const club = await openClub({ rules: 'solar-empires', position: undefined });
  expect(await club.set({ photo: magenta, placement })).toMatchObject(refusal(409, 'no-picture'));
});

test('an earlier bulletin and the replay show the picture that the map has now', async () => {
  const club = await openClub({ steps: ANA_WINS });
  await club.set({ photo: lime, placement });
  await club.give('ana', { do: 'publish-bulletin' });
  const { picture } = (await club.get(`${club.url}/bulletins/1`, club.tokens.ana)).body.bulletin;
  const onTheMap = async () => {
    const png = sharp((await club.app.inject(picture)).rawPayload);
    const pixel = await png.extract({ left: 600, top: 400, width: 1, height: 1 }).raw().toBuffer();
    return [...pixel].map((level) => Number(level > 128));
  };
  expect(await onTheMap()).toEqual([0, 1, 0]);
  await club.set({ photo: magenta, placement });
  expect(await onTheMap()).toEqual([1, 0, 1]);
  expect((await club.get(`${club.url}/history/moments/1`, club.tokens.ana)).body.club.mapPicture).toEqual(
    await pictureOf(club),
  );
});

test('it travels in an export and in a saved map, which hold no key to it', async () => {
  const club = await openClub();
  await club.set({ photo: lime, placement });
  await club.set({ photo: magenta, placement });
  const key = /([\w-]+)\.jpg/.exec((await pictureOf(club)).url)[1];
  const [file, map] = [await fetchFile(club, 'export'), await fetchFile(club, 'saved-map')];
  expect(jsonIn(file) + map).not.toContain(key);

  const gathering = await openCampaign({ position: undefined }, club);
  await upload(gathering, `${gathering.url}/saved-map`, map, gathering.tokens.organiser);
  const next = arrived(
    club,
    await club.post('/api/imports/map', HOST, { name: 'Next', rules: 'planetary-empires', map }),
  );
  for (const copy of [await imported(club, file), gathering, next]) {
    const picture = await pictureOf(copy);
    expect(picture.url).not.toContain(key);
    expect([picture.placement, await colourAt(club, picture.url)]).toEqual([placement, [1, 0, 1]]);
  }
});
