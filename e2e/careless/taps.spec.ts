import { expect } from '@playwright/test';
import {
  BRIDGE_AT_BATTLE,
  BRIDGE_UNSEALED,
  EMPIRES,
  planet,
  SYSTEM,
  SYSTEM_AT_BATTLE,
  withSteps,
} from '../../test/positions.ts';
import { awaited, button, choose, dialog, dock, inspect, press, send } from '../club.ts';
import { organiser, placed, test } from './start.ts';

/** Two touches of one finger on the same spot. The page's clock is stepped, so that a busy machine adds no delay. */
async function doubleTap(target, gap) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  const page = target.page();
  const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  const answered = page.waitForResponse(/\/commands/);
  await touch();
  await (await answered).finished();
  await page.clock.runFor(gap);
  await touch();
  await page.clock.resume();
  // Time for a second command to be answered, had it been given.
  await page.waitForTimeout(300);
}

const HOMES = [planet('Ardent', 'C7', ['ana']), planet('Brume', 'N13', ['bo'])];
const FLEETS = { ana: { at: 'C10', points: 750 } };

for (const gap of [120, 350]) {
  test.describe(`a second tap after ${gap} ms`, () => {
    test('on Confirm leaves the next battle unconfirmed', async ({ start }) => {
      const steps = ['b1', 'b2', 'b3', 'b4'].flatMap((battle) => [
        organiser('arrange', { players: ['ana', 'bo'], points: 1000 }),
        { by: 'ana', do: 'report', battle, winner: 'ana' },
      ]);
      const { phone } = await start(withSteps(EMPIRES, ...steps), 'bo');
      await doubleTap(button(dock(phone), 'Confirm'), gap);
      await expect(dock(phone).getByRole('button', { name: 'Confirm' })).toHaveCount(3);
    });

    test('on “Drive them back” does not hold', async ({ start }) => {
      const won = organiser('report', { battle: 'b1', winner: 'chaos', turns: 6, dice: Array(9).fill(6) });
      const { phone } = await start(withSteps(BRIDGE_AT_BATTLE, won), 'ana');
      await button(phone, /^D11,/).press('Enter');
      await doubleTap(button(dock(phone), 'Drive them back'), gap);
      await expect(button(dock(phone), /^Hold/)).toBeVisible();
    });

    test('on “Move to” does not end the go', async ({ start }) => {
      const { phone } = await start(placed(SYSTEM, { planets: HOMES, fleets: FLEETS }), 'ana');
      await press(dock(phone), 'Move the fleet');
      await press(phone, /^C12,/);
      await doubleTap(button(dock(phone), 'Move to C12'), gap);
      await expect(button(dock(phone), 'End my go')).toBeVisible();
    });

    test('on “Begin turn 1” does not begin turn 2', async ({ start }) => {
      const { phone } = await start(SYSTEM_AT_BATTLE, 'ana');
      await press(dock(phone), 'Battle sheet');
      await doubleTap(button(dialog(phone), 'Begin turn 1'), gap);
      await expect(dialog(phone).getByRole('status')).toHaveText('Game turn 1');
    });
  });
}

test.describe('a step that gives something up says so first', () => {
  test('the last End turn', async ({ start }) => {
    const { phone } = await start(
      withSteps({ ...SYSTEM_AT_BATTLE, options: { months: 1 } }, organiser('end-turn')),
      'organiser',
    );
    await press(dock(phone), 'End turn 2');
    await expect(dialog(phone)).toContainText('ends the campaign');
    await expect(dialog(phone)).toContainText('1 open battle will never count');
    await expect(dialog(phone)).not.toContainText('carry over');
    await inspect(phone, 'last-turn');
  });

  test('moving before spreading', async ({ start }) => {
    const planets = HOMES.with(0, planet('Ardent', 'C7', ['ana', null]));
    const { phone } = await start(placed(SYSTEM, { planets, fleets: FLEETS }), 'ana');
    await press(dock(phone), 'Move the fleet');
    await press(phone, /^C12,/);
    await press(dock(phone), 'Move to C12');
    await expect(dialog(phone)).toContainText('You have not spread over Ardent');
    await inspect(phone, 'unspread');
    await send(phone, 'Move to C12');
    await expect(button(phone, 'Ana’s fleet, at C12')).toBeVisible();
  });

  test('ending a go with an assault open', async ({ start }) => {
    const planets = HOMES.with(1, planet('Brume', 'C8', ['bo']));
    const { phone } = await start(placed(SYSTEM, { planets }), 'ana');
    await press(dock(phone), 'End my go');
    await expect(dialog(phone)).toContainText('You could still assault Brume');
    await press(dialog(phone), 'Close');
    await expect(awaited(phone)).toContainText('Your go');
  });

  test('sealing before picking', async ({ start }) => {
    const list = { by: 'ana', do: 'register-list', detachments: [{ name: 'Host', points: 500 }] };
    const { phone } = await start(withSteps(BRIDGE_UNSEALED, list), 'ana');
    await press(dock(phone), 'Seal a plan');
    await choose(phone, 'Standard');
    await expect(dialog(phone)).toContainText('No detachments have been picked by you');
  });
});
