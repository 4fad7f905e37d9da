import { expect } from '@playwright/test';
import { awaited, choose, dialog, dock, inspect, press, send, test } from './club.ts';
import { BATTLE, THREE_EMPIRES } from './sample-position.ts';

test('a refusal says why, and keeps what was typed', async ({ server, open }) => {
  const { link } = await server.campaign(THREE_EMPIRES);
  const phone = await open(link('invitation'));
  await phone.getByLabel('Your name').fill('sample a');
  await phone.getByLabel('Army').fill('Necrons');
  await press(phone, 'Join the campaign');
  await expect(phone.getByRole('alert')).toContainText('has joined already');
  await expect(phone.getByLabel('Army')).toHaveValue('Necrons');
  await inspect(phone, 'refused-name');
});

test('a player takes back a challenge, and spends a bonus on an ally', async ({ server, open }) => {
  const { link } = await server.campaign({ ...THREE_EMPIRES, steps: [BATTLE] });
  const [phone, rival] = [await open(link('a')), await open(link('c'))];
  await press(dock(phone), 'Challenge somebody');
  await choose(phone, 'Sample C');
  await inspect(phone, 'challenge');
  await send(phone, 'Send the challenge');
  await expect(awaited(rival)).toContainText('challenges you');
  await press(dock(phone), 'Undo');
  await send(phone, 'Take it back');
  await expect(awaited(rival)).toContainText('challenge anybody');

  await press(dock(phone), 'Battle sheet');
  await press(dialog(phone), 'Spend 250 bonus points');
  await choose(phone, 'Allies lent by Sample C');
  await send(phone, 'Record it');
  await expect(dialog(phone)).toContainText('The bonus buys allies lent by Sample C');
});

test('a page catches up by itself after the server has been down', async ({ server, open }) => {
  const { link, give } = await server.campaign(THREE_EMPIRES);
  const phone = await open(link('a'));
  await expect(awaited(phone)).toContainText('challenge anybody');
  await server.stop();
  await expect(phone.getByText('Reconnecting')).toBeVisible();
  await server.restart();
  await give('b', { do: 'arrange', players: ['b', 'a'], points: 2000 });
  await expect(awaited(phone)).toContainText('Sample B challenges you at 2,000 points');
  await expect(phone.getByText('Reconnecting')).toHaveCount(0);
});
