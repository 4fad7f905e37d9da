import { expect } from '@playwright/test';
import { mockService, SECRET } from '../test/chat/mock-service.ts';
import { DESKTOP, dialog, inspect, openDrawer, press, send, test } from './club.ts';
import { serve } from './server.ts';

const SCRIPT = {
  rules: 'planetary-empires',
  players: [
    { id: 'ana', army: 'eldar' },
    { id: 'bo', army: 'orks' },
  ],
  position: { tiles: ['ana', 'bo'].map((owner, q) => ({ id: `t${q + 1}`, at: [q, 0], owner })) },
};

test('the organiser connects a chat, sees why it failed, mends it and disconnects it', async ({ open }) => {
  const mock = await mockService();
  const server = await serve(test.info().outputPath('data'), '--chat-origins', mock.origin);
  try {
    const campaign = await server.campaign(SCRIPT);
    async function openChat(options?) {
      const page = await open(campaign.link('organiser'), options);
      await openDrawer(page, 'Chat');
      return page;
    }
    const page = await openChat();
    const address = page.getByLabel('Webhook address');
    await address.fill('the club’s channel');
    await inspect(page, 'chat-unconnected');
    await press(page, 'Connect and send a test');
    await expect(page.getByRole('alert')).toContainText('Paste the whole address');
    await inspect(page, 'chat-refused');

    await address.fill(mock.discord);
    await press(page, 'Connect and send a test');
    const discord = page.getByRole('region', { name: 'Discord' });
    await expect(discord).toContainText('Connected');
    expect(mock.requests).toMatchObject([
      { payload: { content: expect.stringContaining('Sample campaign') } },
    ]);
    await inspect(page, 'chat-connected');

    await campaign.give('ana', { do: 'arrange', players: ['ana', 'bo'], points: 1000 });
    mock.answers.push({ status: 404 });
    await press(page, 'Send a test');
    await expect(discord).toContainText('It may have been deleted');
    await expect(discord).toContainText('1 piece of news');
    await inspect(page, 'chat-stopped');

    await press(page, 'New address');
    await dialog(page).getByLabel('Webhook address').fill(mock.slack);
    await send(page, 'Connect and send a test');
    await expect(page.getByRole('region', { name: 'Slack' })).toContainText('Connected');
    expect(await page.content()).not.toContain(SECRET);

    const desktop = await openChat({ ...DESKTOP, colorScheme: 'light' });
    await expect(desktop.getByRole('region', { name: 'Slack' })).toContainText('1 piece of news');
    await inspect(desktop, 'chat-desktop');
    await press(desktop, 'Disconnect');
    await send(desktop, 'Disconnect');
    await expect(desktop.getByLabel('Webhook address')).toHaveValue('');
  } finally {
    await server.stop();
    mock.close();
  }
});
