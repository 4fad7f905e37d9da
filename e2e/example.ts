import { execSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { followGuide } from '../test/example/follow-guide.ts';
import {
  awaited,
  choose,
  closing,
  DESKTOP,
  dock,
  goTo,
  inspect,
  join,
  press,
  send,
  test as base,
} from './club.ts';
import { serveFrom } from './server.ts';

const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const copy = `${project.outputDir}/project`;
      followGuide(copy);
      execSync('npm run build', { cwd: copy });
      const server = await serveFrom(copy, `${project.outputDir}/data`);
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
});

test('the guide’s steps give a fourth rule set that can be played to its end', async ({ server, open }) => {
  const options = { toTake: 1, toWin: 7 };
  const campaign = await server.campaign({
    rules: 'ring-road',
    options,
    players: [{ id: 'bo', name: 'Bo', army: 'Orks' }],
  });
  const organiser = await open(campaign.link('organiser'), DESKTOP);
  const ana = await open(campaign.link('invitation'));
  await expect(ana.getByLabel('Army')).toBeVisible();
  await join(ana, 'Ana', 'Eldar');
  await press(organiser, 'Deal the strongholds');

  await press(ana, 'Ashgate, held by Bo');
  await press(dock(ana), 'Challenge for Ashgate');
  await expect(awaited(organiser)).toContainText('fight for Ashgate');
  await inspect(ana, 'phone');
  await inspect(organiser, 'desktop');

  await press(dock(ana), 'Report the result');
  await choose(ana, 'Ana');
  await send(ana, 'Send it to be confirmed');
  await goTo(organiser, 'Battles');
  await press(organiser, 'Let it stand');
  await expect(closing(ana)).toContainText('Ana');
  await goTo(ana, 'Chronicle');
  await expect(ana.getByText(/Ana takes Ashgate/).first()).toBeVisible();
});
