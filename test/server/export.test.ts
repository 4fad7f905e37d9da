import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../src/games/index.ts';
import { chatting } from '../chat/chatting.ts';
import { edit } from '../database.ts';
import { ANA_WINS, HOST, openCampaign, openServer, refusal, scratch } from './club.ts';
import {
  dated,
  fetchFile,
  fileOf,
  imported,
  jsonIn,
  NOW,
  playedAtRandom,
  upload,
  wholeExport,
} from './exports.ts';

const stillServer = () => openServer({ clock: () => NOW });

/** All that a spectator can read of a campaign's past. */
async function pastOf({ get, url, tokens }) {
  const read = async (route) => {
    const { status, body } = await get(`${url}/${route}`, tokens.spectator);
    expect(status, route).toBe(200);
    return body;
  };
  const chronicle = [await read('chronicle')];
  while (chronicle.at(-1).before !== null)
    chronicle.push(await read(`chronicle?before=${chronicle.at(-1).before}`));
  const others = await Promise.all(['history', 'history/moments', 'battles', 'rulebook'].map(read));
  return { chronicle, others };
}

describe.each(ruleSets)('$name', (rules) => {
  const run = playedAtRandom(rules, rules.samples[0], 150);
  // With a plan still sealed, a seat's export would gain an entry.
  const last = run.findLastIndex(({ state }) => state.battles.open.length === 0);
  const log = dated(run.slice(0, last + 1).map(({ latest }) => latest));

  test('an export has the same past and present on another server, under fresh links', async () => {
    expect(log.length).toBeGreaterThan(50);
    const home = await imported(await stillServer(), fileOf(log));
    const file = await fetchFile(home, 'export');
    const away = await imported(await stillServer(), file);

    expect(await pastOf(away)).toEqual(await pastOf(home));
    for (const seat of Object.keys(home.tokens)) {
      expect(await away.view(seat), seat).toEqual(await home.view(seat));
      expect((await away.get(away.url, home.tokens[seat])).status).toBe(401);
    }
    expect(await fetchFile(away, 'export')).toBe(file);
    expect(JSON.parse(await wholeExport(home)).entries).toEqual(log);
  });
});

test('only the host imports, and a request that is repeated makes one campaign', async () => {
  const club = await openCampaign();
  const file = await fetchFile(club, 'export');
  for (const kind of ['campaign', 'script'])
    expect((await upload(club, `/api/imports/${kind}`, file, club.tokens.organiser)).status).toBe(401);
  expect(await club.get(`${club.url}/export`)).toMatchObject({ status: 401 });

  const send = () => upload(club, '/api/imports/campaign', file, HOST, 'once');
  expect(await send()).toEqual(await send());
  expect((await club.get('/api/campaigns', HOST)).body).toHaveLength(2);
});

test('no export holds a link, a calendar’s key or the webhook', async () => {
  const club = await chatting('discord');
  const { path } = (await club.get(`${club.url}/calendar`, club.tokens.ana)).body;
  const keys = [...Object.values(club.tokens), path.split('/').at(-2), club.mock.discord.split('/').at(-1)];
  for (const file of [await fetchFile(club, 'export', 'organiser'), await wholeExport(club)]) {
    expect(file).toContain('The war for Karst');
    expect(keys.filter((key) => file.includes(key))).toEqual([]);
  }
});

describe('stories', () => {
  async function storied(data?) {
    const club = await openCampaign({ steps: ANA_WINS }, await openServer({ data }));
    const picture = sharp({ create: { width: 40, height: 30, channels: 3, background: 'teal' } });
    const photo = (await picture.jpeg().toBuffer()).toString('base64');
    const tell = (seat, text) =>
      club.post(`${club.url}/stories`, club.tokens[seat], { battle: 'b1', text, photo });
    await tell('ana', 'A first draft');
    await tell('ana', 'We held the ridge');
    await tell('bo', 'Something unkind');
    await club.post(`${club.url}/stories/removals`, club.tokens.organiser, { battle: 'b1', player: 'bo' });
    return { ...club, tell };
  }
  const told = (file) =>
    ['first draft', 'the ridge', 'unkind'].filter((words) => jsonIn(file).includes(words));
  const storiesOf = async ({ get, url, tokens }) => (await get(`${url}/stories`, tokens.cy)).body.stories;

  test('a photo goes with its story, and gets a new address', async () => {
    const home = await storied();
    const file = await fetchFile(home, 'export');
    const away = await imported(await openServer(), file);
    const [[before], after] = [await storiesOf(home), await storiesOf(away)];

    expect(after).toEqual([{ ...before, photo: expect.not.stringContaining(before.photo) }]);
    const { rawPayload } = await away.app.inject(after[0].photo);
    expect(await sharp(rawPayload).metadata()).toMatchObject({ format: 'jpeg', width: 40, height: 30 });
    expect(file.toString('latin1') + jsonIn(file)).not.toContain(/([\w-]+)\.jpg$/.exec(before.photo)[1]);
  });

  test('one that was removed or told afresh is in no export', async () => {
    const club = await storied();
    expect(told(await fetchFile(club, 'public-log'))).toEqual(['the ridge']);
    for (const file of [await fetchFile(club, 'export', 'organiser'), await wholeExport(club)]) {
      expect(told(file)).toEqual(['the ridge']);
      expect(JSON.parse(jsonIn(file)).photos).toHaveLength(1);
      const away = await imported(club, file);
      expect(await storiesOf(away)).toMatchObject([{ text: 'We held the ridge' }]);
      expect(await pastOf(away)).toEqual(await pastOf(club));
    }
  });

  test.each([2, 7])('nor is it there when entry %i is damaged', async (number) => {
    const data = scratch();
    const club = await storied(data);
    await club.post(`${club.url}/stories/removals`, club.tokens.ana, { battle: 'b1', player: 'ana' });
    await club.tell('bo', 'We lost the ridge');
    await edit(data, `update entries set body = '{"kind":"pl' where number = ${number}`);
    const file = jsonIn(await wholeExport(club));
    expect(file).toContain('unreadable');
    expect(file.replace(/.*"founding".*/, '').match(/"text":"[^"]+"/g)).toEqual([
      '"text":"We lost the ridge"',
    ]);
  });

  test('one whose battle was rewound stays in the host’s export, and comes back with it', async () => {
    const club = await storied();
    await club.give('organiser', { do: 'rewind', to: 1, reason: 'A slip' });
    const file = await wholeExport(club);
    expect(told(file)).toEqual(['the ridge']);
    const away = await imported(club, file);
    expect(await storiesOf(away)).toEqual([]);
    await away.give('organiser', { do: 'undo' });
    expect(await storiesOf(away)).toMatchObject([{ text: 'We held the ridge', photo: expect.any(String) }]);
  });

  test('the story of a later battle with the same id does not count as replacing it', async () => {
    const club = await storied();
    await club.give('organiser', { do: 'rewind', to: 1, reason: 'A slip' });
    for (const { by, ...command } of ANA_WINS) await club.give(by, command);
    expect((await club.tell('ana', 'Another day')).status).toBe(200);
    expect(told(await wholeExport(club))).toEqual(['the ridge']);
  });

  test('a photo that is missing, or is no picture, is refused', async () => {
    const club = await storied();
    const { entries } = JSON.parse(jsonIn(await fetchFile(club, 'export')));
    for (const [photos, cause] of [
      [[], 'which the file lacks'],
      [[{ name: 'photo-1', jpeg: btoa('<svg/>') }], 'The picture “photo-1” is refused'],
    ]) {
      const answer = await upload(club, '/api/imports/campaign', fileOf(entries, photos));
      expect(answer).toMatchObject(refusal(400, 'unreadable-file'));
      expect(answer.body.message).toContain(cause);
    }
  });
});

describe('sealed plans', () => {
  const AT_BATTLE = {
    rules: 'gibraltar',
    players: [
      { id: 'cy', army: 'chaos' },
      { id: 'im', army: 'eldar' },
    ],
    position: {
      depots: { chaos: 'D1', imperium: 'D20' },
      forces: { chaos: { D9: 4 }, imperium: { D10: 3 } },
    },
    steps: [
      { by: 'cy', do: 'roll-initiative', dice: [6, 4] },
      ...['cy', 'im'].map((by) => ({ by, do: 'pass' })),
      { by: 'cy', do: 'attack', from: 'D9', to: 'D10', dice: [1] },
    ],
  };
  const battle = 'b1';
  const seal = (plan, declared = plan, flank?) => ({ do: 'seal-plan', battle, plan, declared, flank });
  const BLUFF = seal('flank', 'standard', 'left');
  const ENEMY_SEALS = ['im', seal('cordon')];

  async function played(...steps) {
    const club = await openCampaign(AT_BATTLE, await stillServer());
    for (const [by, command] of steps) expect((await club.give(by, command)).status).toBe(200);
    return club;
  }

  test.each([
    ['sealed by one side', seal('fast'), []],
    ['undone', seal('fast'), [['cy', { do: 'undo' }]]],
    [
      'sealed again',
      seal('fast'),
      [['cy', seal('standard')], ENEMY_SEALS, ['cy', { do: 'reveal-plan', battle }]],
    ],
    ['declared', seal('standard'), [ENEMY_SEALS]],
    [
      'kept while the enemy’s is revealed',
      seal('standard'),
      [ENEMY_SEALS, ['im', { do: 'reveal-plan', battle }]],
    ],
    ['rewound', seal('standard'), [ENEMY_SEALS, ['organiser', { do: 'rewind', to: 5, reason: 'Again' }]]],
  ])('twins that differ in a plan that is %s give every seat the same files', async (_, other, then) => {
    const [one, twin] = [await played(['cy', BLUFF], ...then), await played(['cy', other], ...then)];
    expect(await wholeExport(one)).not.toBe(await wholeExport(twin));
    for (const route of ['export', 'script', 'saved-map']) {
      const file = await fetchFile(twin, route);
      for (const seat of Object.keys(one.tokens)) expect(await fetchFile(one, route, seat)).toBe(file);
    }
    expect((await upload(one, '/api/imports/campaign', await fetchFile(one, 'export'))).status).toBe(201);
  });

  // Reinforcements are rolled then, so twins would differ in their dice.
  test('a plan stays withheld when its battle is called off', async () => {
    const club = await played(['cy', BLUFF], ENEMY_SEALS, ['organiser', { do: 'call-off', battle }]);
    expect(await wholeExport(club)).toContain('"plan":"flank"');
    expect(await fetchFile(club, 'export', 'cy')).not.toMatch(/"plan":|"flank"|"left"/);
  });

  test('after a seat’s export both sides seal again, and play goes on', async () => {
    const home = await played(['cy', BLUFF], ENEMY_SEALS);
    const away = await imported(await stillServer(), await fetchFile(home, 'export'));
    expect((await away.view()).version).toBe((await home.view()).version + 1);
    for (const [by, command] of [
      ['cy', seal('fast')],
      ENEMY_SEALS,
      ['organiser', { do: 'report', battle, winner: 'chaos', turns: 3 }],
    ])
      expect((await away.give(by, command)).status).toBe(200);
  });

  test('after the host’s export each side still has its plan', async () => {
    const home = await played(['cy', BLUFF], ENEMY_SEALS);
    const away = await imported(await stillServer(), await wholeExport(home));
    for (const seat of ['cy', 'im', 'spectator'])
      expect(await away.view(seat)).toEqual(await home.view(seat));
  });
});
