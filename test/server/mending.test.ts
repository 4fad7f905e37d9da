import { describe, expect, test } from 'vitest';
import {
  BATTLES,
  BRIDGE,
  BRIDGE_AT_BATTLE,
  EMPIRES,
  EMPIRES_AT_BATTLE,
  SYSTEM,
  SYSTEM_IN_SPACE,
  withSteps,
} from '../positions.ts';
import { HOST, openCampaign, refusal } from './club.ts';

const reason = 'A slip';
const told = ({ latest }) => latest.lines.map(({ text }) => text);

test('a correction can be previewed, though dice would follow it', async () => {
  const { post, url, tokens } = await openCampaign(
    withSteps(BRIDGE_AT_BATTLE, {
      by: 'organiser',
      ...BATTLES[1].wins('ana'),
      dice: [6, 6, 6, 6, 6, 6, 2, 6, 6],
    }),
  );
  const correction = { do: 'correct-result', battle: 'b1', winner: 'draw', reason };
  expect(told((await post(`${url}/preview`, tokens.organiser, correction)).body).slice(1)).toEqual([
    'Both forces are put back as they fought. On the same dice, Chaos loses 0 and the Imperium loses 0.',
    'No more ground changes hands.',
  ]);
});

test('a corrected fleet battle tells of the fleets, and of no attempt', async () => {
  const { post, url, tokens } = await openCampaign(
    withSteps(SYSTEM_IN_SPACE, { by: 'organiser', do: 'report', battle: 'b1', left: { ana: 0 } }),
  );
  const tried = async (fields) =>
    told(
      (
        await post(`${url}/preview`, tokens.organiser, {
          do: 'correct-result',
          battle: 'b1',
          reason,
          ...fields,
        })
      ).body,
    );
  expect((await tried({ left: { ana: 600, bo: 0 } })).slice(1)).toEqual([
    'The record now says: Ana’s fleet holds its ground with 600 points and Bo’s fleet is crippled.',
    'Ana’s fleet is back at C7 with 600 points, and holds its ground.',
    'Bo’s fleet is crippled, and is off the map.',
    'The way to Ardent is clear.',
  ]);
  expect((await tried({ winner: 'ana' })).join()).not.toContain('attempt');
});

describe.each(BATTLES)('in $name', ({ script }) => {
  const result = { date: '2026-11-03', between: ['ana', 'bo'], winner: 'ana' };
  const winsOf = (view) => (view.sides?.length ? view.sides : view.players).slice(0, 2).map(({ won }) => won);

  test('a result from a spreadsheet can be corrected, and removed', async () => {
    const { give, get, url, tokens } = await openCampaign(script);
    const listed = async () => (await get(`${url}/past-results`, tokens.organiser)).body.results;
    await give('organiser', { do: 'record-results', results: [result] });
    const correction = { do: 'correct-past-result', result, winner: 'bo', reason };
    expect(winsOf((await give('organiser', correction)).body)).toEqual([0, 1]);
    expect(await give('organiser', correction)).toMatchObject(refusal(409, 'unknown-result'));

    const [row] = await listed();
    expect(row.text).toBe('3 November 2026: Bo beat Ana.');
    const { body: view } = await give('organiser', { do: 'remove-past-result', result: row.result, reason });
    expect([winsOf(view), await listed()]).toEqual([[0, 0], []]);
  });

  test('a name is put right, in the past too, and no undo or rewind takes that back', async () => {
    const { give, get, url, tokens } = await openCampaign(script);
    const rename = (by, name) => give(by, { do: 'rename-player', player: 'ana', name });
    await give('ana', { do: 'set-date', battle: 'b1', date: null });
    expect(await rename('ana', 'bo')).toMatchObject(refusal(409, 'name-taken'));
    expect(told((await rename('ana', 'Anna')).body)).toEqual(['Ana now goes by the name of Anna.']);
    expect((await give('ana', { do: 'undo' })).body.players[0].name).toBe('Anna');
    expect((await give('organiser', { do: 'rewind', to: 1, reason })).body.players[0].name).toBe('Anna');
    await rename('organiser', 'Annie');
    const { entries } = (await get(`${url}/chronicle`, tokens.ana)).body;
    expect(entries.flatMap(({ lines }) => lines)).toContainEqual({
      text: 'Annie takes the date off a battle.',
      clause: null,
    });
  });
});

test('a pair whose only result is removed has not met, unless a position says that it has', async () => {
  const results = [
    ['ana', 'bo'],
    ['ana', 'cy'],
  ].map((between) => ({ between, winner: 'ana' }));
  const { give, view } = await openCampaign({
    ...EMPIRES,
    position: { ...EMPIRES.position, fought: [['ana', 'cy']] },
  });
  await give('organiser', { do: 'record-results', results });
  for (const result of results) await give('organiser', { do: 'remove-past-result', result, reason });
  expect((await view()).position.fought).toEqual([['ana', 'cy']]);
});

describe('an army', () => {
  const change = (army) => ({ do: 'change-army', player: 'ana', army });

  test('is changed by its player in the muster, and afterwards by the organiser', async () => {
    const gathering = await openCampaign({ ...EMPIRES, position: undefined });
    expect((await gathering.give('ana', change('Necrons'))).body.players[0].chartRow).toBe('Necrons');
    for (const script of [EMPIRES_AT_BATTLE, SYSTEM]) {
      const { give } = await openCampaign(script);
      expect(await give('ana', change('Necrons'))).toMatchObject(refusal(409, 'wrong-phase'));
      expect(told((await give('organiser', change('Necrons'))).body)).toEqual([
        'Ana now fights with Necrons.',
      ]);
    }
  });

  test('takes its Gibraltar player to its side, but not in mid-battle', async () => {
    const { give } = await openCampaign(BRIDGE);
    expect(await give('organiser', change('tyranids'))).toMatchObject(refusal(409, 'wrong-side'));
    expect((await give('organiser', change('Squats'))).body.players[0]).toMatchObject({
      army: 'squats',
      side: 'imperium',
    });
    const fighting = await openCampaign(BRIDGE_AT_BATTLE);
    expect(await fighting.give('organiser', change('squats'))).toMatchObject(refusal(409, 'wrong-phase'));
  });
});

describe('a kind of planet', () => {
  const kinds = (given) => ({ do: 'set-options', options: { kinds: given } });

  test('can be removed, printed or not, unless a planet is of it', async () => {
    const { give } = await openCampaign({
      ...SYSTEM,
      options: { kinds: { shrine: { name: 'Shrine world' } } },
    });
    expect(await give('organiser', kinds({ forge: null }))).toMatchObject(refusal(409, 'kind-in-use'));
    await give('organiser', kinds({ shrine: null, death: null }));
    const { body: view } = await give('organiser', { do: 'set-options', options: { points: 1500 } });
    expect(Object.keys(view.kinds)).toEqual(['forge', 'agri', 'hive']);
  });

  test('has a name of its own', async () => {
    const twin = { second: { name: 'forge WORLD' } };
    const { give, post } = await openCampaign(SYSTEM);
    for (const answer of [
      await give('organiser', kinds(twin)),
      await post('/api/campaigns', HOST, { ...SYSTEM, name: 'Twins', options: { kinds: twin } }),
    ])
      expect(answer).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining('Another kind has this name') },
      });
  });
});

test('an edit leaves no tile that nobody could conquer', async () => {
  const { give, view } = await openCampaign(EMPIRES);
  const { position } = await view();
  const edit = (tiles) => give('organiser', { do: 'edit-map', position: { ...position, tiles }, reason });
  const added = { id: 't5', name: 'Karst', at: [4, 0] };
  expect((await edit([...position.tiles, added])).body.message).toMatch(/^Karst would have no holder/);
  expect(await edit(position.tiles.with(3, { ...position.tiles[3], owner: null }))).toMatchObject(
    refusal(409, 'no-holder'),
  );
  expect((await edit([...position.tiles, { ...added, owner: 'cy' }])).status).toBe(200);
});

describe('a system that has been charted', () => {
  const players = [...'abcd'].map((id) => ({ id, army: 'orks' }));
  const EDIT = { name: 'Karst', kind: 'death', ecosystem: 'ice' };
  const surfaces = ({ position }) => position.planets.map(({ stations, station, ...planet }) => planet);
  const join = (id) => ({ by: 'organiser', do: 'join', id, name: id, army: 'orks' });

  test('keeps its planets when a fifth player joins, and gains one', async () => {
    const { give } = await openCampaign({ rules: 'solar-empires', players, position: undefined });
    await give('organiser', { do: 'generate-system' });
    const before = surfaces((await give('organiser', { do: 'edit-planet', planet: 'p6', ...EDIT })).body);
    const { by, ...joining } = join('e');
    const { body } = await give(by, joining);
    expect(surfaces(body)).toEqual([...before, expect.anything()]);
    expect(body.latest.lines.at(-1).text).toContain('every planet’s orbit has changed');
    const { planets } = (await give('organiser', { do: 'start-campaign' })).body.position;
    expect(planets[5]).toMatchObject(EDIT);
    expect(planets.map(({ stations }) => stations.length)).toEqual([8, 9, 10, 11, 12, 13, 14]);
  });

  test('loses only a planet that nobody has edited, when a player leaves', async () => {
    const steps = [
      join('e'),
      { by: 'organiser', do: 'generate-system' },
      { by: 'organiser', do: 'edit-planet', planet: 'p7', ...EDIT },
      { by: 'organiser', do: 'drop-out', player: 'e' },
      { by: 'organiser', do: 'start-campaign' },
    ];
    const { view } = await openCampaign({ rules: 'solar-empires', players, position: undefined, steps });
    expect((await view()).position.planets.map(({ id }) => id)).toEqual(['p1', 'p2', 'p3', 'p4', 'p5', 'p7']);
  });
});
