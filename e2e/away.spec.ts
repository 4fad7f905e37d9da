import { expect } from '@playwright/test';
import { awaited, dialog, inspect, test } from './club.ts';
import { A_TO_CONQUER, THREE_EMPIRES } from './sample-position.ts';

const THREE_WEEKS = 21 * 24 * 60 * 60 * 1000;

test('a player who comes back after three weeks is told what changed, until they have read it', async ({
  server,
  open,
}) => {
  const { link, give } = await server.campaign(THREE_EMPIRES);
  const phone = await open(link('a'));
  await expect(awaited(phone)).toBeVisible();
  await phone.goto('about:blank');
  for (const { by, ...command } of A_TO_CONQUER) await give(by, command);
  await give('organiser', { do: 'pass', for: 'a' });

  await phone.clock.setFixedTime(Date.now() + THREE_WEEKS);
  await phone.goto(link('a'));
  await expect(dialog(phone)).toContainText('1 round has gone by');
  await phone.reload();
  await expect(dialog(phone)).toContainText('Sample A against Sample B');
  await expect(dialog(phone)).toContainText('The organiser acted for Sample A');
  await inspect(phone, 'away');

  await dialog(phone).getByRole('link', { name: 'To the map' }).click();
  await give('organiser', { do: 'arrange', players: ['a', 'c'], points: 1000 });
  await expect(awaited(phone)).toContainText('Sample C');
  await expect(dialog(phone)).toHaveCount(0);
});

test('a player who has lost a tile while away is told which, and to whom', async ({ server, open }) => {
  const { link, give } = await server.campaign({ ...THREE_EMPIRES, steps: A_TO_CONQUER });
  const phone = await open(link('b'));
  await expect(awaited(phone)).toBeVisible();
  await phone.goto('about:blank');
  await give('organiser', { do: 'set-dice', real: true });
  await give('a', { do: 'conquer', battle: 'b1', tile: 't2', dice: [6, 6] });

  await phone.clock.setFixedTime(Date.now() + THREE_WEEKS);
  await phone.goto(link('b'));
  await expect(dialog(phone)).toContainText(/Gained and lost.*Sample A takes Highfell from Sample B/);
  await inspect(phone, 'lost');
});
