import { expect } from '@playwright/test';
import {
  BRIDGE_AT_BATTLE,
  BRIDGE_UNSEALED,
  EMPIRES,
  EMPIRES_AT_BATTLE,
  planet,
  SYSTEM,
  withSteps,
} from '../../test/positions.ts';
import { button, choose, dialog, dock, goTo, press, send } from '../club.ts';
import { organiser, placed, test } from './start.ts';

const radio = (page, name) => dialog(page).getByRole('radio', { name }).first();

test.describe('a form reopens with what was saved', () => {
  test('a battle’s date, its bonus and its report', async ({ start }) => {
    const tiles = EMPIRES.position.tiles.with(0, {
      id: 't1',
      at: [0, 0],
      owner: 'ana',
      piece: 'manufactorum',
    });
    const { phone } = await start(placed(EMPIRES_AT_BATTLE, { tiles }), 'ana');
    const date = `${new Date().getFullYear() + 1}-03-04T19:30`;
    await press(dock(phone), 'Set a date');
    await dialog(phone).getByLabel('When').fill(date);
    await send(phone, 'Save the date');
    await press(dock(phone), /:30/);
    await expect(dialog(phone).getByLabel('When')).toHaveValue(date);
    await press(dialog(phone), 'Close');

    await press(dock(phone), 'Battle sheet');
    await press(dialog(phone), /^Spend/);
    await choose(phone, 'Mercenaries');
    await send(phone, 'Record it');
    await press(dialog(phone), /^Spend/);
    await expect(radio(phone, 'Mercenaries')).toBeChecked();
    await press(dialog(phone), 'Close');
    await press(dialog(phone), 'Close');

    await press(dock(phone), 'Report the result');
    await choose(phone, 'Bo');
    await dialog(phone).getByRole('checkbox').check();
    await send(phone, 'Send it to be confirmed');
    await press(dock(phone), 'Report again');
    await expect(radio(phone, 'Bo')).toBeChecked();
    await expect(dialog(phone).getByRole('checkbox')).toBeChecked();
  });

  test('a sealed plan', async ({ start }) => {
    const seal = {
      by: 'ana',
      do: 'seal-plan',
      battle: 'b1',
      plan: 'flank',
      flank: 'left',
      declared: 'flank',
    };
    const { phone } = await start(withSteps(BRIDGE_UNSEALED, seal), 'ana');
    await press(dock(phone), 'Reseal');
    for (const name of ['Flank march', 'On my left', 'The truth'])
      await expect(radio(phone, name)).toBeChecked();
  });

  test('a report of Gibraltar', async ({ start }) => {
    const report = { by: 'ana', do: 'report', battle: 'b1', winner: 'chaos', turns: 3 };
    const { phone } = await start(withSteps(BRIDGE_AT_BATTLE, report), 'ana');
    await press(dock(phone), 'Report again');
    await expect(radio(phone, 'Chaos')).toBeChecked();
    await expect(dialog(phone).getByRole('button', { pressed: true })).toHaveText('3');
  });

  test('a fleet’s report', async ({ start }) => {
    const script = placed(SYSTEM, {
      planets: [planet('Ardent', 'C7', ['ana']), planet('Brume', 'N13', ['bo'])],
      fleets: { ana: { at: 'C10', points: 750 }, bo: { at: 'C11', points: 750 } },
    });
    const { phone } = await start(
      withSteps(
        script,
        { by: 'ana', do: 'move-fleet', path: ['C11'] },
        ...['ana', 'bo'].map((by) => ({ by, do: 'end-go' })),
        { by: 'ana', do: 'report', battle: 'b1', left: { ana: 700, bo: 400 }, disengaged: 'bo' },
      ),
      'ana',
    );
    await press(dock(phone), 'Report again');
    await expect(radio(phone, 'Bo disengaged')).toBeChecked();
    await expect(dialog(phone).getByLabel('Points left to Bo')).toHaveValue('400');
  });

  test('a planet, without the choices that were cancelled', async ({ start }) => {
    const { phone, give } = await start({ ...SYSTEM, position: undefined }, 'organiser');
    const [{ name, ecosystem }] = (await give('organiser', { do: 'generate-system', seed: 1 })).position
      .planets;
    const ecosystems = dialog(phone).getByRole('group', { name: 'Ecosystem' }).last();
    await press(phone, new RegExp(`^${name}, at`));
    await press(dock(phone), 'Edit');
    await ecosystems.getByRole('button', { pressed: false }).first().click();
    await press(dialog(phone), 'Close');
    await press(dock(phone), 'Edit');
    await expect(ecosystems.getByRole('button', { pressed: true })).toHaveText(new RegExp(ecosystem, 'i'));
  });
});

test('“Pick again” forgets a detachment that has left the list', async ({ start }) => {
  const list = (...detachments) => ({ by: 'ana', do: 'register-list', detachments });
  const [host, tanks] = [
    { id: 'd1', name: 'Sample host', points: 500 },
    { id: 'd2', name: 'Sample tanks', points: 700 },
  ];
  const pick = { by: 'ana', do: 'pick-detachments', battle: 'b1', detachments: ['d1', 'd2'] };
  const { phone } = await start(withSteps(BRIDGE_UNSEALED, list(host, tanks), pick, list(host)), 'ana');
  await press(dock(phone), 'Pick again');
  await send(phone, 'Field these');
  await expect(dock(phone)).toContainText('500');
});

test('a force with no retreat is told as destroyed', async ({ start }) => {
  const cornered = placed(BRIDGE_AT_BATTLE, { depots: { chaos: 'D1', imperium: 'D10' } });
  const report = organiser('report', { battle: 'b1', winner: 'chaos', dice: Array(9).fill(6) });
  const { phone } = await start(withSteps(cornered, report), 'bo');
  await goTo(phone, 'Battles');
  await expect(phone.getByRole('region', { name: 'Battles' })).toContainText('destroyed: lost all 3');
});

test('a challenge to my challenger offers to accept theirs', async ({ start }) => {
  const challenge = { by: 'bo', do: 'arrange', players: ['bo', 'ana'], points: 1000 };
  const { phone } = await start(withSteps(EMPIRES, challenge), 'ana');
  await press(dock(phone), 'Challenge somebody');
  await choose(phone, 'Bo');
  await press(dialog(phone), 'Accept Bo’s challenge');
  await expect(button(dock(phone), 'Report the result')).toBeVisible();
  await expect(dock(phone).getByRole('article')).toHaveCount(1);
});
