import { expect } from '@playwright/test';
import { awaited, button, closing, DESKTOP, dialog, goTo, inspect, openDrawer, press, test } from './club.ts';
import { A_TO_CONQUER, THREE_EMPIRES } from './sample-position.ts';

const UNDER_WAY = 'Set up a campaign under way';

async function openEditor(page, title = 'Edit the map') {
  await press(await openDrawer(page, title), 'Open the editor');
  return page.getByRole('dialog', { name: title });
}

async function review(page, editor, reason) {
  await editor.getByLabel('The reason').fill(reason);
  await press(editor, 'Review the changes');
  return page.getByRole('dialog', { name: 'A last look' });
}

async function save(page, name = 'Save the map') {
  await press(dialog(page), name);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('the organiser corrects a map of Planetary Empires, and overwrites nobody’s move', async ({
  server,
  open,
}) => {
  const { link, give } = await server.campaign({ ...THREE_EMPIRES, steps: A_TO_CONQUER });
  const [organiser, player] = [await open(link('organiser')), await open(link('c'))];
  const editor = await openEditor(organiser);
  await press(editor, /^Sample C$/);
  await press(editor, /^Eastmark/);
  await press(editor, /^Highfell/);
  await press(editor, 'Take back the last change');
  await inspect(organiser, 'holders');
  await press(editor, /^Tiles$/);
  await press(editor, /^Ruins$/);
  await press(editor, 'Row -1, place 1: empty');
  await inspect(organiser, 'tiles');
  await press(editor, /^Holders$/);
  await press(editor, /^New tile/);
  await press(editor, /^Fought$/);
  await press(editor.getByRole('group', { name: 'Has fought' }), 'Sample C');
  await inspect(organiser, 'fought');

  await give('a', { do: 'pass' });
  await expect(organiser.getByText('Round 2').first()).toBeAttached();
  await review(organiser, editor, '<b>As on the wall</b>');
  await press(dialog(organiser), 'Make my changes on the new board');
  await expect(editor.getByLabel('Round')).toHaveValue('2');
  const last = await review(organiser, editor, '<b>As on the wall</b>');
  await expect(last.getByRole('listitem')).toHaveText([
    'The organiser edits the map: “<b>As on the wall</b>”',
    'Holder of Eastmark: now Sample C, was Sample B.',
    /^Terrain of \w+: now ruins, was off the map/,
    /^Holder of \w+: now Sample A, was nobody/,
    'Sample A against Sample C: now fought, was not yet fought.',
  ]);
  await inspect(organiser, 'review');
  await save(organiser);
  await expect(button(player, /Eastmark.*held by Sample C/)).toBeVisible();
  await goTo(player, 'Chronicle');
  await expect(player.getByRole('main')).toContainText('Holder of Eastmark: now Sample C, was Sample B.');
});

test('an edit that would name a winner says so first', async ({ server, open }) => {
  const { link } = await server.campaign({
    ...THREE_EMPIRES,
    options: { tilesToWin: 5, mustFightEveryone: false },
  });
  const organiser = await open(link('organiser'), { ...DESKTOP, colorScheme: 'light' });
  const editor = await openEditor(organiser);
  await press(editor, 'Paint all');
  await inspect(organiser, 'desktop');
  await expect(await review(organiser, editor, 'The rest gave in')).toContainText('it names a winner');
  await save(organiser);
  await expect(closing(organiser)).toContainText('Victory to Sample A');
});

test('a campaign of Gibraltar that is under way is set up in the muster', async ({ server, open }) => {
  const players = [
    { id: 'a', name: 'Sample A', army: 'chaos' },
    { id: 'b', name: 'Sample B', army: 'eldar' },
  ];
  const { link } = await server.campaign({ rules: 'gibraltar', players });
  const [organiser, player] = [await open(link('organiser')), await open(link('a'))];
  const editor = await openEditor(organiser, UNDER_WAY);
  await press(editor, /^D4,/);
  await press(editor, /^Imperium$/);
  await editor.getByLabel('Counters on D4').fill('8');
  await review(organiser, editor, 'From the wall');
  await expect(editor.getByRole('alert')).toContainText('Give the Imperium’s enemies a counter');
  await press(editor, /^D2,/);
  await press(editor, /^Chaos$/);
  await editor.getByLabel('Counters on D2').fill('12');
  await expect(editor.getByRole('alert')).toHaveCount(0);
  await editor.getByLabel('Turn').fill('5');
  await inspect(organiser, 'forces');
  await press(editor, /^Land$/);
  await press(editor, /^City$/);
  await press(editor, /^D3,/);
  await inspect(organiser, 'land');
  await expect(await review(organiser, editor, 'From the wall')).toContainText('Terrain of D3: city.');
  await save(organiser, 'Start play from here');
  await expect(awaited(player)).toContainText('initiative');
  await expect(player.getByText('Turn 5').first()).toBeVisible();
  await expect(button(player, /^D2,.*12 counters of Chaos/)).toBeAttached();
});

test('a campaign of Solar Empires that is under way is set up in the muster', async ({ server, open }) => {
  const players = [
    { id: 'a', name: 'Sample A', army: 'orks', fleet: 600 },
    { id: 'b', name: 'Sample B', army: 'eldar' },
  ];
  const { link, give } = await server.campaign({ rules: 'solar-empires', players });
  const [organiser, player] = [await open(link('organiser')), await open(link('b'))];
  const editor = await openEditor(organiser, UNDER_WAY);
  await expect(button(editor, 'Chart the system')).toBeVisible();
  const [first, second] = (await give('organiser', { do: 'generate-system', seed: 1 })).position.planets;
  await press(editor, 'Paint all');
  await press(editor, second.name);
  await press(editor, /^Sample B$/);
  await press(editor, new RegExp(`^${second.tiles[0].name},`));
  await inspect(organiser, 'planets');
  await press(editor, /^Orbits$/);
  const station = first.stations.at(first.station - 1);
  await press(editor, new RegExp(`^${station}:`));
  await inspect(organiser, 'orbits');
  await press(editor, /^Fleets$/);
  await press(editor, /^C3:/);
  await editor.getByLabel('Points left').fill('450');
  await inspect(organiser, 'fleets');
  await press(editor, /^Months$/);
  await press(editor, 'Add a month');
  await press(editor.getByRole('group', { name: 'Winners of month 1' }), 'Sample B');
  await press(editor, 'Sample B goes earlier');
  await editor.getByLabel('Turn').fill('3');
  await inspect(organiser, 'months');
  await expect(await review(organiser, editor, 'From the wall')).toContainText(
    'Fleet of Sample A: at C3 with 450 of 600 points.',
  );
  await inspect(organiser, 'opening');
  await save(organiser, 'Start play from here');
  await expect(button(player, `${first.name}, at ${station}: Sample A holds 10 tiles`)).toBeVisible();
  await expect(button(player, `Sample B holds 1 tile`)).toBeVisible();
  await goTo(player, 'Standings');
  await expect(player.getByRole('list', { name: 'The monthly winners' })).toContainText('Sample B');
});
