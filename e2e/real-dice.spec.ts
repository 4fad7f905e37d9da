import { expect } from '@playwright/test';
import { dialog, dock, goTo, inspect, press, test } from './club.ts';
import { A_TO_CONQUER, THREE_EMPIRES } from './sample-position.ts';

test('a club rolls its own dice, and taps in the faces', async ({ server, open }) => {
  const { link } = await server.campaign({ ...THREE_EMPIRES, steps: A_TO_CONQUER });
  const organiser = await open(link('organiser'));
  await goTo(organiser, 'Organise');
  await organiser.getByText('Warmap’s, or real ones').click();
  await press(organiser, 'Use real dice');
  await expect(organiser.getByText('The players roll real dice')).toBeVisible();

  const phone = await open(link('a'));
  await press(phone, /^Lowmark/);
  await press(dock(phone), /^Roll:/);
  await expect(dialog(phone)).toContainText('For the conquest');
  for (const tap of ['1', 'Take one back', '6', '5']) await press(dialog(phone), tap);
  await inspect(phone, 'real-dice');
  await press(dialog(phone), 'That is the roll');
  await expect(phone.getByRole('complementary', { name: 'Dice' })).toContainText(
    'takes Lowmark from Sample B: rolled 6+5',
  );
  await goTo(phone, 'Chronicle');
  await expect(phone.getByText('Real dice, typed in by Sample A.')).toBeVisible();
});
