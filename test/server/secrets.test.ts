import { beforeAll, describe, expect, test, vi } from 'vitest';
import { openCampaign, refusal } from './club.ts';
import { openLive } from './streams.ts';

// Views say when each wait began, so two can be alike only at one instant.
beforeAll(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  return () => vi.useRealTimers();
});

const FRONT = {
  rules: 'gibraltar',
  options: { tyranids: true },
  players: [
    { id: 'cy', army: 'chaos' },
    { id: 'im', army: 'eldar' },
    { id: 'ty', army: 'tyranids' },
  ],
  position: {
    depots: { chaos: 'D1', imperium: 'D20' },
    forces: { chaos: { D9: 4 }, imperium: { D10: 3 }, tyranids: { A10: 2 } },
  },
  steps: [{ by: 'cy', do: 'roll-initiative', dice: [6, 4, 2] }],
};

const AT_BATTLE = {
  ...FRONT,
  steps: [
    ...FRONT.steps,
    ...['cy', 'im', 'ty'].map((by) => ({ by, do: 'pass' })),
    { by: 'cy', do: 'attack', from: 'D9', to: 'D10', dice: [1] },
  ],
};

const battle = 'b1';
const seal = (plan, declared = plan, flank?) => ({ do: 'seal-plan', battle, plan, declared, flank });
const REPORT = { do: 'report', battle, winner: 'chaos', turns: 3, stranded: 1 };
const TRIES = [
  seal('standard'),
  seal('retreat'),
  REPORT,
  { do: 'undo' },
  ...['reveal-plan', 'roll-flanker', 'concede', 'confirm'].map((name) => ({ do: name, battle })),
];

/** Every answer that the seats outside `holder`'s side get, as a battle is sealed, reported and disputed. */
async function transcript(holder, enemy, secret) {
  const { url, tokens, get, post, give, follow } = await openLive(AT_BATTLE);
  const outsiders = [
    ...[enemy, 'ty', 'spectator', 'organiser'].map((seat) => ({ seat, player: undefined, query: '' })),
    ...[holder, enemy].map((player) => ({ seat: 'organiser', player, query: `?for=${player}` })),
  ];
  const streams = await Promise.all(outsiders.map(({ seat, query }) => follow(seat, query)));
  await Promise.all(streams.map((next) => next()));

  const heard = [];
  for (const [by, command] of [
    [holder, secret],
    [enemy, seal('cordon')],
    [enemy, { do: 'reveal-plan', battle }],
    ['organiser', { ...REPORT, for: holder }],
    [enemy, { do: 'dispute', battle }],
    ['organiser', { do: 'rewind', to: 8, reason: 'Back to when both had sealed' }],
  ]) {
    const answer = await give(by, command);
    expect(answer.status).toBe(200);
    if (by !== holder) heard.push(answer);
    heard.push(await Promise.all(streams.map((next) => next())));
    for (const { seat, player, query } of outsiders) {
      const token = tokens[seat];
      const { entries } = (await get(`${url}/chronicle`, token)).body;
      heard.push(
        await get(`${url}${query}`, token),
        await get(`${url}/battles`, token),
        entries.map(({ at, ...entry }) => entry),
        await give(seat, { do: 'roll-flanker', battle: 'b2', for: player }),
      );
      for (const tried of TRIES)
        heard.push(await post(`${url}/preview${query}`, token, { ...tried, for: player }));
    }
  }
  return { heard, own: (await get(url, tokens[holder])).body.battles };
}

test.each([
  ['cy', 'im', seal('standard'), seal('flank', 'standard', 'left')],
  ['cy', 'im', seal('flank', 'flank', 'left'), seal('flank', 'flank', 'right')],
  ['im', 'cy', seal('retreat'), seal('false-retreat', 'retreat')],
])('campaigns that differ in the true plan of %s answer %s and all others alike (%#)', async (...twins) => {
  const [holder, enemy, one, other] = twins;
  const [first, second] = [await transcript(holder, enemy, one), await transcript(holder, enemy, other)];
  expect(first.own).not.toEqual(second.own);
  expect(first.heard).toEqual(second.heard);
});

describe('the preview route', () => {
  const MOVE = { do: 'move', from: 'D9', to: { D8: 4 } };

  async function openFront(script = FRONT) {
    const campaign = await openCampaign(script);
    const { post, url, tokens } = campaign;
    return { ...campaign, preview: (seat, command) => post(`${url}/preview`, tokens[seat], command) };
  }

  test('answers with the view that the command would give, and stores nothing', async () => {
    const { preview, give, view } = await openFront();
    const before = await view('cy');
    const tried = await preview('cy', MOVE);
    expect(tried.body.position.forces.chaos).toEqual({ D8: 4 });
    expect(await view('cy')).toEqual(before);
    expect(tried).toEqual(await give('cy', MOVE));
  });

  test('shows that an advance would be cut off, and nothing of the reinforcements after it', async () => {
    const { preview } = await openFront({
      ...FRONT,
      position: {
        ...FRONT.position,
        terrain: Object.fromEntries([...'ABCEFG'].map((column) => [`${column}9`, 'mountain'])),
        forces: { chaos: { D9: 4 }, imperium: { D10: 3, E10: 5 }, tyranids: { A12: 2 } },
      },
      steps: [
        ...AT_BATTLE.steps,
        ...['cy', 'im'].map((by) => ({ by, ...seal('standard') })),
        { by: 'organiser', do: 'report', battle, winner: 'chaos', turns: 6, dice: Array(7).fill(6) },
        { by: 'cy', do: 'retreat', path: ['D11'] },
      ],
    });
    const { body } = await preview('cy', { do: 'advance', to: { D10: 4 } });
    expect(body.outOfSupply).toContain('D10');
    expect([body.round, body.position.forces.chaos]).toEqual([1, { D10: 4 }]);
  });

  test('refuses what the command route would', async () => {
    const { preview } = await openFront();
    expect(await preview('im', MOVE)).toMatchObject(refusal(409, 'not-your-go'));
    expect(await preview('im', { ...MOVE, for: 'cy' })).toMatchObject(refusal(403, 'forbidden'));
    expect(await preview('spectator', MOVE)).toMatchObject(refusal(403, 'forbidden'));
    expect(await preview('cy', { do: 'move' })).toMatchObject(refusal(400, 'malformed'));
    expect((await preview('nobody', MOVE)).status).toBe(401);
  });

  test('refuses a command that would roll dice or show the declared plans', async () => {
    const { preview, give } = await openFront(AT_BATTLE);
    await give('cy', seal('fast'));
    expect(await preview('im', { do: 'concede', battle })).toMatchObject(refusal(409, 'no-preview'));
    expect(await preview('im', seal('counter'))).toMatchObject(refusal(409, 'no-preview'));
  });
});
