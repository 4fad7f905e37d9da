import { expect } from '@playwright/test';
import { EMPIRES_AT_BATTLE, withSteps } from '../../test/positions.ts';
import { dialog, goTo, openDrawer, press } from '../club.ts';
import { organiser, test } from './start.ts';

test('battles and past results keep the name of a player who has been replaced', async ({ start }) => {
  const { phone } = await start(
    withSteps(
      EMPIRES_AT_BATTLE,
      organiser('report', { battle: 'b1', winner: 'bo' }),
      organiser('record-results', { results: [{ between: ['bo', 'cy'], winner: 'bo' }] }),
      organiser('arrange', { players: ['bo', 'cy'], points: 1000 }),
      organiser('replace-player', { player: 'bo', name: 'Zed' }),
    ),
    'organiser',
  );
  await goTo(phone, 'Battles');
  await expect(phone.getByRole('article', { name: 'Ana against Bo' })).toContainText('A win for Bo');
  await expect(phone.getByRole('article', { name: 'Zed against Cy' }).first()).toBeVisible();
  await press(await openDrawer(phone, 'Mistakes'), 'Correct or remove a result from a spreadsheet');
  await expect(dialog(phone).getByRole('article')).toContainText('Bo beat Cy');
  await press(dialog(phone), 'Correct');
  await expect(dialog(phone).getByRole('radio', { name: 'Bo' })).toBeChecked();
});
