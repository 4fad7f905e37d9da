import { describe, expect, test } from 'vitest';
import { BRIDGE_UNSEALED } from '../positions.ts';
import { openCampaign, refusal } from './club.ts';

const battle = 'b1';
const seal = (plan, declared = plan, flank?) => ({ do: 'seal-plan', battle, plan, declared, flank });
const FLANK = seal('flank', 'standard', 'left');

const planOf = (view) => view.battles[0].attacker.plan;
const notesOf = (view) =>
  view.battles[0].briefings.attacker
    .find(({ topic }) => topic === 'plans')
    .notes.map(({ text }) => text)
    .join(' ');

const WAYS = {
  'New link': ['links', { seat: 'ana' }],
  Replace: ['successors', { player: 'ana', name: 'Zed' }],
};

describe.each(Object.entries(WAYS))('after %s', (_way, [route, body]) => {
  async function relinked(...steps) {
    const club = await openCampaign(BRIDGE_UNSEALED);
    for (const [by, command, key] of steps) expect((await club.give(by, command, key)).status).toBe(200);
    club.tokens.ana = (await club.post(`${club.url}/${route}`, club.tokens.organiser, body)).body.token;
    return club;
  }

  test('the link shows no plan that was sealed before it, and its briefing says so', async () => {
    const { view, give } = await relinked(['ana', FLANK]);
    for (const step of [undefined, seal('standard')]) {
      if (step) await give('bo', step);
      const { battles } = await view('ana');
      expect(JSON.stringify(battles)).not.toMatch(/flank march|"flank",|"left"/);
      expect(notesOf({ battles })).toContain('withheld');
    }
    expect(planOf(await view('cy'))).toBe('flank');
    expect(planOf((await give('ana', { do: 'reveal-plan', battle })).body)).toBe('flank');
  });

  test('it can reseal, and sees that plan before the enemy has sealed', async () => {
    const { give } = await relinked(['ana', FLANK]);
    const { body: view } = await give('ana', seal('cordon', 'standard'));
    expect(notesOf(view)).toContain('You have sealed a cordon. The enemy will be told of a standard attack.');
  });

  test('neither an undo nor a rewind brings the plan back into its sight', async () => {
    const { view, give, campaigns, url } = await relinked(['ana', FLANK], ['ana', seal('fast')]);
    await give('ana', { do: 'undo' });
    expect(planOf(await view('ana'))).toBeNull();
    await give('ana', seal('standard'));
    expect((await give('organiser', { do: 'rewind', to: 6, reason: 'To peek' })).status).toBe(200);
    expect([planOf(await view('ana')), planOf(await view('cy'))]).toEqual([null, 'flank']);
    // The store's log folds to the same.
    const { state } = await campaigns.load(url.split('/').at(-1));
    expect(state.battles.open[0].attacker.sealed.audience).toEqual(['cy']);
  });

  test('the old link’s request cannot be repeated for its answer, or to test a guess', async () => {
    const { give } = await relinked(['ana', FLANK, 'the-key']);
    for (const guess of [FLANK, seal('fast')])
      expect(await give('ana', guess, 'the-key')).toMatchObject(refusal(409, 'key-reused'));
  });
});

test('somebody who joins the side later is told that its plan is withheld', async () => {
  const { give, post, get, url, tokens } = await openCampaign(BRIDGE_UNSEALED);
  await give('ana', FLANK);
  const { token } = (await post(`${url}/players`, tokens.invitation, { name: 'Di', army: 'orks' })).body;
  expect(notesOf((await get(url, token)).body)).toContain('withheld');
});
