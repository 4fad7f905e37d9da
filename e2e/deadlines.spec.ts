import { expect } from '@playwright/test';
import { choose, DESKTOP, dialog, dock, goTo, inspect, openDrawer, press, send, test } from './club.ts';

const PLAYERS = ['Sample A', 'Sample B', 'Sample C'].map((name, seat) => ({
  id: 'abc'[seat],
  name,
  army: 'Orks',
}));

const IN_LONDON = { locale: 'en-GB', timezoneId: 'Europe/London' };

test('the organiser sets a timetable, and a player abroad sees by when to answer', async ({
  server,
  open,
}) => {
  const tiles = PLAYERS.map(({ id }, q) => ({ id: `t${q + 1}`, at: [q, 0], owner: id }));
  const campaign = await server.campaign({
    rules: 'planetary-empires',
    players: PLAYERS,
    position: { tiles },
  });
  const organiser = await open(campaign.link('organiser'), IN_LONDON);
  const player = await open(campaign.link('b'), { ...IN_LONDON, timezoneId: 'Asia/Tokyo' });

  await openDrawer(organiser, 'Timetable');
  await press(organiser, 'Set a timetable');
  await expect(organiser.getByLabel('Time zone')).toHaveValue('Europe/London');
  await organiser.getByLabel('The first round ends on').fill('2098-07-01');
  await organiser.getByLabel('A confirmation').selectOption('3 days');
  await inspect(organiser, 'timetable-form');
  await send(organiser, 'Save the timetable');
  await expect(organiser.getByText('Rounds end on Tuesdays at 22:00')).toBeVisible();
  await expect(dock(player)).toContainText(/Round 1 ends Tue,? 1 Jul, 22:00 BST/);

  await press(organiser, 'Skip a holiday');
  await organiser.getByLabel('First day').fill('2098-06-30');
  await organiser.getByLabel('Last day').fill('2098-07-06');
  await send(organiser, 'Add the holiday');
  await expect(dock(player)).toContainText('8 Jul, 22:00');
  await press(organiser, 'Pause');
  await expect(dock(player)).toContainText('The clocks are stopped');
  await press(organiser, 'Resume');
  await expect(dock(player)).toContainText('Round 1 ends');
  await inspect(organiser, 'timetable');

  await campaign.give('a', { do: 'arrange', players: ['a', 'b'], points: 1000 });
  await expect(dock(player)).toContainText('Answer by');
  await inspect(player, 'deadline');
  const due = async () => Date.parse(await dock(player).locator('.deadline time').getAttribute('datetime'));
  const before = await due();
  const holdUps = organiser.getByRole('region', { name: 'Who is holding things up' });
  await press(holdUps, 'Extend');
  await choose(organiser, '7 days');
  await send(organiser, 'Extend the deadline');
  await expect.poll(due).toBe(before + 7 * 24 * 60 * 60 * 1000);
  await inspect(organiser, 'hold-ups');

  await goTo(player, 'You');
  await press(player, 'My calendar');
  const address = await dialog(player).getByRole('textbox').inputValue();
  await inspect(player, 'calendar');
  const feed = await fetch(address.replace('club.test', '127.0.0.1'));
  expect(await feed.text()).toContain('SUMMARY:Deadline: accept or decline the challenge');

  const desk = await open(campaign.link('organiser'), { ...DESKTOP, ...IN_LONDON, colorScheme: 'light' });
  await openDrawer(desk, 'Timetable');
  await inspect(desk, 'desk');
  await press(holdUps, 'Act for them');
  await expect(organiser.getByText('You are acting for Sample B')).toBeVisible();
});
