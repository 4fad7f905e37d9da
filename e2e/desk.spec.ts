import { expect } from '@playwright/test';
import {
  awaited,
  button,
  choose,
  DESKTOP,
  dialog,
  dock,
  goTo,
  inspect,
  openDrawer,
  press,
  send,
  test,
} from './club.ts';
import { A_TO_CONQUER, BATTLE, THREE_EMPIRES } from './sample-position.ts';

const panel = (page) => page.locator('.panel');
const because = (page, reason) => dialog(page).getByLabel('Why?').fill(reason);
const unfold = (page, title) => dialog(page).locator('summary').getByText(title, { exact: true }).click();

test('the desk lists disputes and open battles, and a result can be corrected', async ({ server, open }) => {
  const { link } = await server.campaign({
    ...THREE_EMPIRES,
    steps: [
      BATTLE,
      { by: 'b', do: 'report', battle: 'b1', winner: 'b' },
      { by: 'a', do: 'dispute', battle: 'b1', reason: 'We never played' },
      { ...BATTLE, players: ['b', 'c'] },
    ],
  });
  const organiser = await open(link('organiser'));
  const drawer = await openDrawer(organiser, 'Open battles');
  await expect(drawer).toContainText('Sample C');
  await inspect(organiser, 'desk');
  await press(drawer, 'Call off');
  await send(organiser, 'Call it off');
  await press(organiser.getByRole('region', { name: 'Disputes' }), 'Award');
  await choose(organiser, 'Sample B');
  await send(organiser, 'Award it');
  await expect(drawer).toContainText('No battle is waiting');

  const mistakes = await openDrawer(organiser, 'Mistakes');
  await expect(mistakes.getByRole('link')).toHaveCount(2);
  await inspect(organiser, 'mistakes');
  await mistakes.getByRole('link', { name: 'Correct a result' }).click();
  await press(organiser, 'Correct');
  await choose(organiser, 'Sample A');
  await because(organiser, '<b>Sample B</b> did not come');
  await expect(dialog(organiser)).toContainText('Sample A has 1 attempt from it.');
  await inspect(organiser, 'correcting');
  await send(organiser, 'Correct it');
  await goTo(organiser, 'Chronicle');
  await expect(panel(organiser)).toContainText('to a win for Sample A: “<b>Sample B</b> did not come”');
  await expect(panel(organiser)).toContainText('Sample A has 1 attempt from it.');
});

test('the organiser rewinds a finished campaign, and takes the rewind back', async ({ server, open }) => {
  const { link } = await server.campaign({
    ...THREE_EMPIRES,
    steps: [
      ...A_TO_CONQUER,
      { by: 'a', do: 'conquer', battle: 'b1', tile: 't3', dice: [6, 6] },
      { by: 'organiser', do: 'end-campaign' },
    ],
  });
  const [organiser, player] = [await open(link('organiser')), await open(link('b'), DESKTOP)];
  await (await openDrawer(organiser, 'Mistakes')).getByRole('link', { name: 'Rewind' }).click();
  const entry = organiser.getByRole('listitem').filter({ hasText: 'are to fight' });
  await expect(button(entry, 'Rewind to here')).toBeVisible();
  await inspect(organiser, 'picking');
  await press(entry, 'Rewind to here');
  await because(organiser, 'The wrong winner');
  await inspect(organiser, 'rewinding');
  await send(organiser, 'Void 4 steps');

  await expect(awaited(player)).toContainText('Fight your battle with Sample A');
  await expect(button(player, /Eastmark.*held by Sample B/)).toBeVisible();
  await goTo(player, 'Chronicle');
  await expect(player.getByText(/6\+6/)).toHaveCSS('text-decoration-line', 'line-through');
  await expect(button(player, 'Rewind')).toHaveCount(0);
  await inspect(player, 'rewound');

  await goTo(organiser, 'Map');
  await press(dock(organiser), 'Undo');
  await send(organiser, 'Take it back');
  await expect(player.getByRole('heading', { name: 'Victory to Sample A' })).toBeVisible();
});

test('a seat changes hands, and a second organiser comes and goes', async ({ server, open }) => {
  const { link } = await server.campaign(THREE_EMPIRES);
  const [organiser, leaver] = [await open(link('organiser')), await open(link('a'))];
  await expect(awaited(leaver)).toBeVisible();
  await openDrawer(organiser, 'People');
  await press(organiser, 'Add an organiser');
  await dialog(organiser).getByLabel('Their name').fill('Sample Deputy');
  await press(dialog(organiser), 'Make their link');
  const deputy = await open(
    await organiser.getByRole('textbox', { name: 'The organiser’s link' }).inputValue(),
  );
  await press(dialog(organiser), 'Close');
  await inspect(organiser, 'people');

  await openDrawer(deputy, 'People');
  await press(deputy.getByRole('region', { name: 'Sample A' }), 'Replace');
  await dialog(deputy).getByLabel('Who takes over?').fill('Sample Z');
  await inspect(deputy, 'replacing');
  await press(dialog(deputy), 'Hand the seat over');
  const heir = await open(await deputy.getByRole('textbox', { name: 'The player’s link' }).inputValue());
  await expect(heir.getByRole('banner')).toContainText('Sample Z');
  await expect(button(heir, /Westmark.*held by Sample Z/)).toBeVisible();
  await expect(leaver.getByRole('alert')).toContainText('Ask the organiser for a new one');

  await press(organiser, 'End their link');
  await send(organiser, 'End it now');
  await expect(deputy.getByRole('alert')).toContainText('no longer does');
});

test('an organiser who plays is told when the other seat is awaited', async ({ server, open }) => {
  const { link, give } = await server.campaign({ ...THREE_EMPIRES, steps: [BATTLE] });
  await give('a', { do: 'report', battle: 'b1', winner: 'a' });
  const page = await open(link('a'));
  await expect(awaited(page)).toBeVisible();
  await page.goto('about:blank');
  await page.goto(link('organiser'));
  await goTo(page, 'Organise');
  const bell = page.getByRole('img', { name: 'Your other seat is awaited' });
  await expect(bell).toHaveCount(0);

  await give('c', { do: 'arrange', players: ['c', 'a'], points: 1000 });
  await expect(bell).toBeVisible();
  await bell.click();
  await inspect(page, 'other-seat');
  await press(page, 'Go on as Sample A, who is awaited');
  await expect(page.getByRole('banner')).toContainText('Sample A');
  await expect(bell).toHaveCount(0);
  await give('b', { do: 'dispute', battle: 'b1' });
  await expect(bell).toBeVisible();
  await goTo(page, 'Map');
  await press(dock(page), 'Switch to Organiser');
  await expect(awaited(page)).toContainText('Settle the disputed result');
});

test('a sealed Gibraltar battle is awarded from the desk, then corrected', async ({ server, open }) => {
  const { link } = await server.campaign({
    rules: 'gibraltar',
    players: [
      { id: 'a', name: 'Sample A', army: 'chaos' },
      { id: 'b', name: 'Sample B', army: 'eldar' },
    ],
    position: {
      depots: { chaos: 'D1', imperium: 'D20' },
      forces: { chaos: { D9: 30 }, imperium: { D10: 30 } },
    },
    steps: [
      { by: 'a', do: 'roll-initiative', dice: [5, 2] },
      ...['a', 'b'].map((by) => ({ by, do: 'pass' })),
      { by: 'a', do: 'attack', from: 'D9', to: 'D10' },
      { by: 'a', do: 'seal-plan', battle: 'b1', plan: 'cordon', declared: 'standard' },
    ],
  });
  const organiser = await open(link('organiser'), { colorScheme: 'light' });
  const drawer = await openDrawer(organiser, 'Open battles');
  await expect(button(drawer, 'Call off')).toBeVisible();
  await inspect(organiser, 'gibraltar');
  await press(drawer, 'Award');
  await choose(organiser, 'Chaos');
  await send(organiser, 'Award it');
  await goTo(organiser, 'Battles');
  await press(panel(organiser), 'Correct');
  await choose(organiser, /Imperium/);
  await because(organiser, 'Awarded the wrong way');
  await send(organiser, 'Correct it');
  await goTo(organiser, 'Chronicle');
  await expect(panel(organiser)).toContainText('It is now for Chaos to give ground.');
  await expect(panel(organiser)).not.toContainText('cordon');
  await inspect(organiser, 'gibraltar-corrected');
});

test('house rules change in mid-campaign, and a challenge carries a date', async ({ server, open }) => {
  const { link, give } = await server.campaign(THREE_EMPIRES);
  const [organiser, player] = [await open(link('organiser')), await open(link('a'))];
  await openDrawer(organiser, 'The campaign');
  await press(organiser, 'Change the numbers');
  await unfold(organiser, 'House rules');
  await dialog(organiser)
    .getByLabel(/attempts.*round/i)
    .fill('1');
  await dialog(organiser).getByRole('radio', { name: 'A winner makes the attempt at once' }).check();
  for (const name of ['Sample A', 'Sample C'])
    await press(dialog(organiser).getByRole('group', { name: `The team of ${name}` }), '1');
  await inspect(organiser, 'house-rules');
  await unfold(organiser, 'The army chart');
  await dialog(organiser).getByLabel('Another army').fill('Sample Squats');
  await organiser.keyboard.press('Enter');
  await dialog(organiser).getByLabel('Sample Squats: Power station').fill('25');
  await inspect(organiser, 'army-added');
  await send(organiser, 'Save the numbers');
  await goTo(player, 'Chronicle');
  for (const news of [
    'makes the attempt at once',
    'teams are now: Sample A and Sample C.',
    'adds Sample Squats.',
  ])
    await expect(panel(player)).toContainText(news);
  await inspect(player, 'rules-changed');
  await goTo(player, 'Rules');
  await expect(player.getByRole('row', { name: /^Sample Squats 25 / })).toBeVisible();

  await goTo(player, 'Map');
  await press(dock(player), 'Challenge somebody');
  await expect(dialog(player).getByRole('radio', { name: /Sample B.*Suggested/ })).toBeChecked();
  await expect(dialog(player).getByRole('radio', { name: /Sample C/ })).toHaveCount(0);
  await dialog(player).getByLabel('When').fill('2031-03-11T19:00');
  await inspect(player, 'challenge');
  await send(player, 'Send the challenge');
  await give('b', { do: 'confirm', battle: 'b1' });
  await expect(button(dock(player), /11.*19:00|11.*7:00/)).toBeVisible();
  await inspect(player, 'dated');

  await give('organiser', { do: 'report', battle: 'b1', winner: 'a' });
  await expect(awaited(player)).toContainText('use your attempt at conquest');
  await press(player, /Eastmark/);
  await inspect(player, 'at-once');
  await press(dock(player), /^Roll/);
  await expect(awaited(player)).toContainText('challenge anybody');
  await give('organiser', { do: 'arrange', players: ['a', 'b'], points: 1000 });
  await give('organiser', { do: 'report', battle: 'b2', winner: 'a' });
  await goTo(player, 'Chronicle');
  await expect(panel(player)).toContainText('has had all the attempts that a round allows');
  await goTo(player, 'Standings');
  await inspect(player, 'teams');
});
