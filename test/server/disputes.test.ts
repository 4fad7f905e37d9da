import { describe, expect, test } from 'vitest';
import { ALL_GO, BATTLES, EMPIRES_AT_BATTLE, SYSTEM_AT_BATTLE, withSteps } from '../positions.ts';
import { openCampaign, refusal } from './club.ts';

const battle = 'b1';
const told = ({ latest }) => latest.lines.map(({ text }) => text).join(' ');

describe.each(BATTLES)('in $name', ({ script, wins }) => {
  async function disputed() {
    const club = await openCampaign(script);
    const { version: seen } = await club.view();
    await club.give('ana', wins('ana'));
    await club.give('bo', { do: 'dispute', battle, reason: 'I won' });
    return { ...club, seen };
  }

  test('a report that was queued before a newer one is refused as passed, and the dispute stays', async () => {
    const { give, view, seen } = await disputed();
    for (const [by, late] of [
      ['ana', wins('bo')],
      ['bo', wins('bo')],
      ['organiser', wins('bo')],
      ['organiser', { do: 'call-off', battle }],
    ])
      expect(await give(by, { ...late, seen })).toMatchObject(refusal(409, 'passed'));
    expect((await view()).disputes).toEqual([battle]);
  });

  test('the same report again clears no dispute, and another does', async () => {
    const { give } = await disputed();
    const { body: same } = await give('ana', wins('ana'));
    expect([same.disputes, told(same)]).toEqual([
      [battle],
      'Ana says the same again, which changes nothing.',
    ]);
    expect((await give('ana', wins('bo'))).body.disputes).toEqual([]);
  });

  test.each([
    ['Settle it', wins('bo')],
    ['Let it stand', { do: 'confirm', battle }],
  ])('“%s” says that the organiser ruled', async (_button, ruling) => {
    const { give, get, url, tokens } = await disputed();
    const { body: view } = await give('organiser', ruling);
    expect(told(view)).toMatch(/^The organiser settles the dispute/);
    expect(view.battles[0].settled).toBe(true);
    await give('organiser', { do: 'publish-bulletin' });
    expect(JSON.stringify((await get(`${url}/bulletins/1`, tokens.spectator)).body)).toContain(
      'as the organiser ruled',
    );
  });

  test('a queued date does not overwrite a newer one', async () => {
    const { give, view } = await openCampaign(script);
    const { version: seen } = await view();
    await give('bo', { do: 'set-date', battle, date: '2099-01-01T19:00:00Z' });
    expect(await give('ana', { do: 'set-date', battle, date: null, seen })).toMatchObject(
      refusal(409, 'passed'),
    );
  });
});

test.each([
  {
    name: 'the winners’ attempts',
    script: withSteps(
      EMPIRES_AT_BATTLE,
      { by: 'organiser', do: 'arrange', players: ['cy', 'bo'], points: 1000 },
      { by: 'organiser', do: 'report', battle: 'b2', winner: 'cy' },
    ),
    stop: 'end-round',
    goOn: [{ by: 'cy', do: 'pass' }],
    report: BATTLES[0].wins('ana'),
  },
  {
    name: 'the goes',
    script: SYSTEM_AT_BATTLE,
    stop: 'end-turn',
    goOn: ALL_GO,
    report: BATTLES[2].wins('ana'),
  },
])('a report that arrives during $name is to be sent later, and then goes through', async (row) => {
  const { give, view } = await openCampaign(row.script);
  const report = { ...row.report, seen: (await view()).version };
  const { toGo } = (await give('organiser', { do: row.stop })).body;
  expect(await give('ana', report, 'the-key')).toMatchObject({ status: 409, body: { later: true } });
  for (const [index, { by, ...command }] of row.goOn.entries()) await give(toGo?.[index] ?? by, command);
  expect((await give('ana', report, 'the-key')).status).toBe(200);
});
