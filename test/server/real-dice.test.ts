import { expect, test } from 'vitest';
import { ANA_WINS, openCampaign, refusal } from './club.ts';

const REAL = { by: 'organiser', do: 'set-dice', real: true };
const CONQUER = { do: 'conquer', battle: 'b1', tile: 't2' };

test('a command that lacks real dice is told which it needs, and the chronicle says who typed them', async () => {
  const { give, view } = await openCampaign({ steps: [REAL, ...ANA_WINS] });
  const { version } = await view();

  expect(await give('ana', CONQUER)).toMatchObject({
    status: 409,
    body: { code: 'dice-needed', message: 'Roll 2D6 for the conquest.', needs: { count: 2, sides: 6 } },
  });
  expect((await give('ana', { ...CONQUER, dice: [4] })).body.needs.count).toBe(1);
  expect(await give('ana', { ...CONQUER, dice: [4, 7] })).toMatchObject(refusal(409, 'impossible-die'));
  expect(await give('ana', { ...CONQUER, dice: [4, 5, 6] })).toMatchObject(refusal(409, 'dice-unused'));
  expect((await view()).version).toBe(version);

  const { body } = await give('ana', { ...CONQUER, dice: [4, 5] });
  expect(body.latest.lines[0].text).toContain('rolled 4+5');
  expect(body.latest.note).toBe('Real dice, typed in by ana.');
  expect(body.prompts.undo).toBeUndefined();
});

const GIBRALTAR = {
  rules: 'gibraltar',
  players: [
    { id: 'ana', side: 'chaos', army: 'orks' },
    { id: 'bo', side: 'imperium', army: 'eldar' },
  ],
  position: { depots: { chaos: 'D1', imperium: 'D20' }, forces: { chaos: { D9: 2 }, imperium: { D10: 2 } } },
};

test('a tied roll-off asks for one throw at a time', async () => {
  const { give } = await openCampaign({ ...GIBRALTAR, steps: [REAL] });
  const roll = async (dice) => (await give('bo', { do: 'roll-initiative', dice })).body;

  expect((await roll([])).message).toBe('Roll 2D6 for the roll-off (Chaos, then the Imperium).');
  expect((await roll([3, 3])).needs).toMatchObject({ count: 2 });
  expect((await roll([3, 3, 1, 2])).initiative).toEqual(['imperium', 'chaos']);
});

test.each(['retreat', 'false-retreat'])('the dice asked for do not betray a sealed %s', async (plan) => {
  const steps = [
    REAL,
    { by: 'ana', do: 'roll-initiative', dice: [6, 1] },
    { by: 'ana', do: 'pass' },
    { by: 'bo', do: 'pass' },
    { by: 'ana', do: 'attack', from: 'D9', to: 'D10' },
    { by: 'ana', do: 'seal-plan', battle: 'b1', plan: 'standard' },
    { by: 'bo', do: 'seal-plan', battle: 'b1', plan, declared: 'retreat' },
  ];
  const { give } = await openCampaign({ ...GIBRALTAR, steps });
  const report = (dice) => give('organiser', { do: 'report', battle: 'b1', winner: 'draw', dice });

  expect((await report([])).body.message).toBe('Roll 2D6 for the losses (Chaos).');
  expect((await report([6, 6])).body.message).toBe('Roll 2D6 for the losses (the Imperium).');
  expect(await report([6, 6, 6, 6, 1])).toMatchObject(refusal(409, 'dice-unused'));
  expect((await report([6, 6, 6, 6])).status).toBe(200);
});
