/** Takes the README's pictures from `warmap demo`. Run it with `npm run screenshots`. */
import { expect } from '@playwright/test';
import { awaited, DESKTOP, dock, goTo, press, test } from './club.ts';
import { startWarmap } from './server.ts';

const save = (page, name) => page.screenshot({ path: `docs/screenshots/${name}.png` });

/** The link of a seat in a sample campaign: the one that is awaited, unless another is named. */
function linkOf(printed, campaign, seat?) {
  const listing = printed.slice(printed.indexOf(campaign));
  return new RegExp(`  ${seat ?? /Sample [A-Z]\b/.exec(listing)![0]} +(\\S+)`).exec(listing)![1];
}

test('screenshots', async ({ open }) => {
  const demo = await startWarmap(['demo', '--port', '0'], /keeps nothing/);
  const link = linkOf(demo.printed, 'the war for Tethys');
  const desktop = await open(link, DESKTOP);
  await expect(awaited(desktop)).toContainText('Your go');
  await save(desktop, 'desktop');

  const phone = await open(link, { deviceScaleFactor: 1.5 });
  await press(phone, /Can be attacked/);
  await expect(dock(phone)).toContainText('Roll:');
  await save(phone, 'phone-conquest');
  await goTo(phone, 'Standings');
  await save(phone, 'phone-standings');
  await goTo(phone, 'Battles');
  await press(phone, 'Battle sheet');
  await save(phone, 'phone-sheet');

  const solar = linkOf(demo.printed, 'the Orison system');
  const system = await open(solar, DESKTOP);
  await expect(awaited(system)).toContainText('Your go');
  await save(system, 'solar');
  const admiral = await open(solar, { deviceScaleFactor: 1.5 });
  await press(dock(admiral), 'Move the fleet');
  await press(admiral, /in reach/);
  await save(admiral, 'phone-solar');

  const general = await open(linkOf(demo.printed, 'the fight for the narrows', 'Sample B'), {
    deviceScaleFactor: 1.5,
  });
  await expect(awaited(general)).toContainText('Your go');
  await save(general, 'phone-gibraltar');
  await demo.stop();
});
