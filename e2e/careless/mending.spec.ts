import { expect } from '@playwright/test';
import {
  BRIDGE_AT_BATTLE,
  EMPIRES,
  EMPIRES_AT_BATTLE,
  SYSTEM,
  SYSTEM_AT_BATTLE,
  SYSTEM_IN_SPACE,
  withSteps,
} from '../../test/positions.ts';
import { awaited, button, choose, dialog, goTo, inspect, openDrawer, press, send } from '../club.ts';
import { organiser, test } from './start.ts';

const giveReason = (page) => dialog(page).getByLabel('Why?').fill('A slip');

test('a correction shows what it gives back, and then owes the true winner the attempt', async ({
  start,
}) => {
  const { phone } = await start(
    withSteps(
      EMPIRES_AT_BATTLE,
      organiser('report', { battle: 'b1', winner: 'ana' }),
      organiser('end-round'),
      { by: 'ana', do: 'conquer', battle: 'b1', tile: 't2', dice: [6, 6] },
    ),
    'organiser',
  );
  await goTo(phone, 'Battles');
  await press(phone, 'Correct');
  await choose(phone, 'Bo');
  const preview = dialog(phone).getByRole('status', { name: 'What will change' });
  await expect(preview).toContainText('back to Bo');
  await inspect(phone, 'correction');
  await dialog(phone).getByLabel('Leave the map as it is').check();
  await expect(preview).not.toContainText('back to Bo');
  await dialog(phone).getByLabel('Leave the map as it is').uncheck();
  await giveReason(phone);
  await send(phone, 'Correct it');
  await goTo(phone, 'Map');
  await expect(phone.getByRole('button', { name: /held by Bo/ })).toHaveCount(2);
});

/** Opens the form that corrects b1, once it has this result, and gives the form's preview too. */
async function correcting(start, script, result) {
  const { phone } = await start(
    withSteps(script, organiser('report', { battle: 'b1', ...result })),
    'organiser',
  );
  await goTo(phone, 'Battles');
  await press(phone, 'Correct');
  return { phone, preview: dialog(phone).getByRole('status', { name: 'What will change' }) };
}

test('a tabling is given to the other player', async ({ start }) => {
  const { phone, preview } = await correcting(start, SYSTEM_AT_BATTLE, { tabled: 'bo' });
  await expect(dialog(phone).getByRole('checkbox', { name: /Bo was tabled/ })).toBeChecked();
  await dialog(phone)
    .getByRole('checkbox', { name: /Ana was tabled/ })
    .check();
  await expect(preview).toContainText('Bo sweeps over 2 tiles of Ardent.');
  await inspect(phone, 'corrected-tabling');
  await giveReason(phone);
  await send(phone, 'Correct it');
  await expect(phone.getByRole('article')).toContainText('Bo tables Ana');
});

test('the other fleet is crippled, and the points left are put right', async ({ start }) => {
  const { phone, preview } = await correcting(start, SYSTEM_IN_SPACE, { left: { ana: 0, bo: 600 } });
  await expect(dialog(phone).getByLabel('Points left to Bo')).toHaveValue('600');
  await choose(phone, 'Bo was crippled');
  await dialog(phone).getByLabel('Points left to Ana').fill('600');
  await expect(preview).toContainText('Ana’s fleet is back at C7 with 600 points');
  await expect(preview).toContainText('Bo’s fleet is crippled, and is off the map.');
  await inspect(phone, 'corrected-fleets');
  await giveReason(phone);
  await send(phone, 'Correct it');
  await expect(phone.getByRole('article', { name: /Fleet battle/ })).toContainText('Bo’s fleet is crippled');
});

test('the same side wins, in more turns', async ({ start }) => {
  const result = { winner: 'chaos', turns: 3, dice: Array(9).fill(6) };
  const { phone, preview } = await correcting(start, BRIDGE_AT_BATTLE, result);
  const turns = dialog(phone).getByRole('group', { name: 'Turns', exact: true });
  await expect(button(turns, '3')).toHaveAttribute('aria-pressed', 'true');
  await press(turns, '5');
  await expect(preview).toContainText('The retreat is of 1 square.');
  await inspect(phone, 'corrected-turns');
  await giveReason(phone);
  await send(phone, 'Correct it');
  await expect(phone.getByRole('article')).toContainText('A win for Chaos in 5 turns');
});

test('a result from a spreadsheet is corrected, and then removed', async ({ start }) => {
  const results = [{ date: '2026-11-03', between: ['ana', 'bo'], winner: 'ana' }];
  const { phone } = await start(withSteps(EMPIRES, organiser('record-results', { results })), 'organiser');
  await press(await openDrawer(phone, 'Mistakes'), 'Correct or remove a result from a spreadsheet');
  await press(dialog(phone), 'Correct');
  await choose(phone, 'Bo');
  await giveReason(phone);
  await inspect(phone, 'past-result');
  await send(phone, 'Correct it');
  await expect(dialog(phone).getByRole('article')).toContainText('Bo beat Ana');
  await inspect(phone, 'past-results');
  await press(dialog(phone), 'Remove');
  await giveReason(phone);
  await send(phone, 'Remove it');
  await expect(phone.getByText('Bo beat Ana')).toHaveCount(0);
});

test('a player mends their name, and the organiser their name and army at once', async ({ start, open }) => {
  const { phone, link } = await start(EMPIRES, 'ana');
  await goTo(phone, 'You');
  await press(phone, 'My name and army');
  await dialog(phone).getByLabel('Name').fill('Sample Anna');
  await inspect(phone, 'name');
  await send(phone, 'Save');

  const desk = await open(link('organiser'));
  await expect(awaited(desk)).toBeVisible();
  await press((await openDrawer(desk, 'People')).getByRole('region', { name: 'Sample Anna' }), 'Edit');
  await dialog(desk).getByLabel('Army').fill('Necrons');
  await dialog(desk).getByLabel('Name').fill('Sample Hanna');
  await inspect(desk, 'army');
  await send(desk, 'Save');
  await goTo(phone, 'Standings');
  await expect(phone.getByRole('main')).toContainText(/Sample Hanna\s*Necrons/);
});

test('a kind of planet is removed', async ({ start }) => {
  const { phone } = await start({ ...SYSTEM, position: undefined }, 'organiser');
  const reopen = async () => {
    await press(await openDrawer(phone, 'The campaign'), 'Change the numbers');
    await dialog(phone).getByText('Kinds of planet').click();
  };
  const removals = dialog(phone).getByRole('button', { name: 'Remove this kind' });
  await reopen();
  const kinds = await removals.count();
  await removals.first().click();
  await send(phone, /^Save/);
  await reopen();
  await expect(removals).toHaveCount(kinds - 1);
  await expect(button(dialog(phone), 'Add a kind')).toBeVisible();
});

test('the dice stop announcing a conquest that a correction has given back', async ({ start }) => {
  const steps = [organiser('report', { battle: 'b1', winner: 'ana' }), organiser('end-round')];
  const { phone, give } = await start(withSteps(EMPIRES_AT_BATTLE, ...steps), 'bo');
  const tray = phone.getByRole('complementary', { name: 'Dice' });
  await give('ana', { do: 'conquer', battle: 'b1', tile: 't2' });
  await expect(tray).toBeVisible();
  await give('organiser', { do: 'correct-result', battle: 'b1', winner: 'bo', reason: 'A slip' });
  // Left alone, the tray would stay for several seconds more.
  await expect(tray).toHaveCount(0, { timeout: 3000 });
});
