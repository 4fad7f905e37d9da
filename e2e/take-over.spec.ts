import { expect } from '@playwright/test';
import { dialog, inspect, openDrawer, press, test } from './club.ts';
import { THREE_EMPIRES } from './sample-position.ts';

test('taking over says first that it ends added organisers', async ({ server, open }) => {
  const title = 'Taken over';
  const { link } = await server.campaign({ ...THREE_EMPIRES, name: title });
  const organiser = await open(link('organiser'));
  await openDrawer(organiser, 'People');
  await press(organiser, 'Add an organiser');
  await expect(dialog(organiser)).toContainText('Their link ends if the first organiser’s is replaced.');
  await dialog(organiser).getByLabel('Their name').fill('Sample Deputy');
  await inspect(organiser, 'adding');
  await press(dialog(organiser), 'Make their link');
  const added = await open(
    await organiser.getByRole('textbox', { name: 'The organiser’s link' }).inputValue(),
  );
  await openDrawer(added, 'People');

  const host = await open(server.hostLink);
  await press(host.locator('.card', { hasText: title }), 'Take over');
  await expect(dialog(host)).toContainText('The links of all added organisers stop working too.');
  await inspect(host, 'taking-over');
  await press(dialog(host), 'Make a new organiser’s link');
  await expect(added.getByRole('alert')).toContainText('link');
  await openDrawer(host, 'People');
  await expect(host.getByText('Other organisers')).toBeVisible();
  await expect(host.getByRole('region', { name: 'Sample Deputy, an organiser' })).toHaveCount(0);
});
