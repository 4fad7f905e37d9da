import { expect, type Page } from '@playwright/test';
import { playSample } from '../src/forecast/random-player.ts';
import { ruleSets } from '../src/rules/index.ts';
import { Campaigns } from '../src/server/campaigns.ts';
import { foundCampaign } from '../src/server/founding.ts';
import { freshMint } from '../src/server/secrets.ts';
import { openSqlite } from '../src/store/sqlite.ts';
import { awaited, button, closing, DESKTOP, goTo, inspect, press, test } from './club.ts';
import { A_TO_CONQUER, THREE_EMPIRES } from './sample-position.ts';

const TELEVISION = { ...DESKTOP, viewport: { width: 1920, height: 1080 } };
const follow = (page: Page, name) => page.getByRole('link', { name }).click();
const slider = (page: Page) => page.getByRole('slider', { name: 'Moment' });
const caughtUp = (page: Page) => expect(page.locator('.reel')).toHaveAttribute('aria-busy', 'false');
const drawing = (page: Page) => page.getByRole('group', { name: 'The map at this moment' }).innerHTML();

/** Puts a randomly played campaign in the server's data, and gives the link of a page of it. */
async function played(server, rules, sample) {
  const store = await openSqlite(server.data);
  const log = playSample(rules, sample, sample.name);
  const { id, tokens } = await foundCampaign(new Campaigns(store, ruleSets), log, freshMint());
  await store.close();
  return (page = '') => new URL(`/c/${id}/${page}#key=${tokens.spectator}`, server.hostLink).href;
}

for (const rules of ruleSets) {
  test(`${rules.name} on television, its closing page and its replay`, async ({ server, open }) => {
    const [sample] = rules.samples;
    const television = await open((await played(server, rules, sample))('tv'), TELEVISION);
    await expect(television.getByRole('list', { name: 'The latest news' })).not.toBeEmpty();
    await inspect(television, 'television');

    const link = await played(server, rules, { ...sample, worthShowing: () => false });
    const phone = await open(link());
    await expect(closing(phone).getByRole('heading', { name: /^Victory to/ })).toBeVisible();
    await inspect(phone, 'closing');
    await phone.getByRole('figure').scrollIntoViewIfNeeded();
    await phone.screenshot({ path: test.info().outputPath('closing-chart.png') });
    await phone.getByText('The figures as a table').click();
    const held = await phone
      .getByRole('table', { name: 'Standings' })
      .locator('td:last-child')
      .allInnerTexts();
    await expect(phone.getByRole('figure').getByRole('row').last().getByRole('cell')).toHaveText(held);

    await follow(phone, 'Replay the campaign');
    await caughtUp(phone);
    const last = await drawing(phone);
    await slider(phone).press('Home');
    await expect(phone.getByRole('group', { name: 'What happened' })).toContainText('is founded');
    await caughtUp(phone);
    expect(await drawing(phone)).not.toBe(last);
    for (let tenth = 0; tenth < 6; tenth++) await slider(phone).press('PageUp');
    await caughtUp(phone);
    await inspect(phone, 'replay');

    const desktop = await open(link(), { ...DESKTOP, colorScheme: 'light' });
    await expect(closing(desktop)).toBeVisible();
    await inspect(desktop, 'closing-wide');
    await follow(desktop, 'Replay the campaign');
    await slider(desktop).press('PageDown');
    await caughtUp(desktop);
    await inspect(desktop, 'replay-wide');
  });
}

const CONQUEST = { do: 'conquer', battle: 'b1', tile: 't5' };

test('the replay steps, plays to the end and stops, and takes in what happens meanwhile', async ({
  server,
  open,
}) => {
  const { link, give } = await server.campaign({
    ...THREE_EMPIRES,
    steps: [...A_TO_CONQUER, { by: 'a', ...CONQUEST, dice: [6, 6] }],
  });
  const phone = await open(link('c'));
  await goTo(phone, 'Standings');
  await follow(phone, 'History');
  await expect(slider(phone)).toHaveValue('2');
  await expect(slider(phone)).toHaveAttribute('aria-valuetext', /^Round 1\. .*Lowmark/);
  await press(phone, 'Step back');
  await expect(slider(phone)).toHaveValue('1');
  await press(phone, 'The latest');
  await press(phone, 'Play');
  await expect(phone.getByRole('heading', { name: 'The first day' })).toBeVisible();
  await expect(slider(phone)).toHaveValue('2');
  await expect(button(phone, 'Play')).toBeVisible();

  await give('organiser', { do: 'arrange', players: ['a', 'c'], points: 1000 });
  await give('organiser', { do: 'report', battle: 'b2', winner: 'c' });
  await expect(slider(phone)).toHaveAttribute('max', '3');
  await expect(slider(phone)).toHaveValue('2');

  await give('organiser', { do: 'end-campaign' });
  await expect(closing(phone)).toContainText('Victory to');
  await goTo(phone, 'Map');
  await expect(awaited(phone)).toContainText('won the campaign');
});

test('a player’s television is a spectator’s, outlasts the server, and gives the seat back', async ({
  server,
  open,
}) => {
  const { link, give } = await server.campaign({ ...THREE_EMPIRES, steps: A_TO_CONQUER });
  const screen = await open(link('a'), TELEVISION);
  await expect(awaited(screen)).toContainText('Your go');
  await follow(screen, 'Television');
  await expect(screen.locator('.headline')).toContainText('Sample A');

  await server.stop();
  await expect(screen.getByRole('alert')).toHaveText('Reconnecting');
  await server.restart();
  await expect(screen.getByRole('alert')).toHaveCount(0);
  await give('a', CONQUEST);
  await expect(screen.getByRole('complementary', { name: 'Dice' })).toContainText('Lowmark');
  await expect(screen.getByRole('list', { name: 'The latest news' })).toContainText('Lowmark');
  await inspect(screen, 'dice');

  await give('organiser', { do: 'end-campaign' });
  await expect(screen.getByRole('heading', { name: /^Victory to/ })).toBeVisible();
  await inspect(screen, 'won');
  await follow(screen, 'Leave the television view');
  await expect(screen.getByRole('banner')).toContainText('Sample A');
});
