import { expect } from '@playwright/test';
import { awaited, dialog, dock, inspect, openDrawer, press, send, test } from './club.ts';

const PLAYERS = [
  { id: 'a', name: 'Sample A', army: 'Orks' },
  { id: 'b', name: 'Sample B', army: 'Necrons' },
];

const packOn = (shape) => ({
  extends: 'two-sides',
  name: 'Ours',
  board: { shape, word: 'sector', fewestEach: 2, mostEach: 12 },
});

/** Where to tap, as parts of the empty ground's width and height. */
const TAPS = [
  [0.3, 0.35],
  [0.5, 0.3],
  [0.7, 0.4],
  [0.35, 0.62],
  [0.58, 0.6],
];

test('an organiser puts places down and corrects their links, and a player attacks along one', async ({
  server,
  open,
}) => {
  const { link } = await server.campaign({
    name: 'Sample campaign',
    pack: packOn('provinces'),
    players: PLAYERS,
  });
  const organiser = await open(link('organiser'));
  await press(organiser, 'Make the map');
  await press(dialog(organiser), 'Draw it');
  const ground = await organiser.locator('.empty-ground').boundingBox();
  for (const [index, [x, y]] of TAPS.entries()) {
    await organiser
      .locator('.empty-ground')
      .click({ position: { x: x * ground.width, y: y * ground.height } });
    await expect(
      dialog(organiser).getByRole('button', { name: `Use these ${index + 1} sector` }),
    ).toBeVisible();
    await dialog(organiser).getByLabel('Name').fill(`Zone ${'ABCDE'[index]}`);
  }
  await inspect(organiser, 'places-put-down');

  await organiser.reload();
  await press(organiser, 'Make the map');
  await press(dialog(organiser), 'Join');
  for (const name of ['A', 'B', 'A', 'C']) await press(dialog(organiser), new RegExp(`^Zone ${name}`));
  await inspect(organiser, 'places-joined');
  await send(organiser, 'Use these 5 sectors');
  await press(organiser, /^Zone A/);
  await expect(dock(organiser)).toContainText('Next to Zone D and Zone C.');
  await press(organiser, /^Zone A/);

  await press(organiser, 'Start the campaign');
  await send(organiser, 'Start');
  await press(organiser, 'Deal the rest at random');
  await send(organiser, 'Do it');
  const player = await open(link('a'));
  await player
    .getByRole('button', { name: /An attack can be declared/ })
    .first()
    .click();
  await inspect(player, 'places-target');
  await press(dock(player), /^Attack Zone/);
  await send(player, 'Declare the attack');
  await expect(awaited(player)).toContainText('Fight your battle with Sample B for Zone');
});

for (const shape of ['provinces', 'stars']) {
  test(`a generated map of ${shape} is played on, and corrected in play`, async ({ server, open }) => {
    const { link, give } = await server.campaign({
      name: 'Sample campaign',
      pack: packOn(shape),
      players: PLAYERS,
    });
    await give('organiser', { do: 'generate-map', size: 20, seed: 'sample' });
    await give('organiser', { do: 'start-draft' });
    await give('organiser', { do: 'deal-tiles' });
    const player = await open(link('a'));
    await expect(player.getByRole('button', { name: /held by/ })).toHaveCount(20);
    await inspect(player, `map-of-${shape}`);

    const organiser = await open(link('organiser'));
    await press(await openDrawer(organiser, 'Edit the map'), 'Open the editor');
    await press(dialog(organiser), 'Places');
    await press(dialog(organiser), 'Add a sector');
    await dialog(organiser).getByLabel('Name').fill('Zone Z');
    await inspect(organiser, `editing-${shape}`);
  });
}
