// What Chromium spends on the map of a 60-player, 480-tile campaign, late in its life.
import { performance } from 'node:perf_hooks';
import { linkTo, SCREENS, withBrowser } from './harness/browser.js';
import { median, row, sum } from './harness/figures.js';
import { foundLeague } from './harness/league.js';
import { withWarmap } from './harness/servers.js';

const FRAMES = 40;
const UPDATES = 5;
/** Lets the browser finish one drawing before the next is measured. */
const SETTLING_MS = 1500;

const nextFrame = (page) => page.evaluate(() => new Promise(globalThis.requestAnimationFrame));

/** Repeats a step, each time until a frame is drawn. Gives its median time, and its mean CPU time in all the browser's processes. */
async function costOf(page, count, step) {
  const session = await page.context().browser().newBrowserCDPSession();
  const cpuMs = async () =>
    1000 * sum((await session.send('SystemInfo.getProcessInfo')).processInfo.map(({ cpuTime }) => cpuTime));
  const before = await cpuMs();
  const times = [];
  for (let index = 0; index < count; index++) {
    const start = performance.now();
    await step(index);
    await nextFrame(page);
    times.push(performance.now() - start);
  }
  return { ms: median(times), cpu: ((await cpuMs()) - before) / count };
}

async function measure(page, { ids, give }) {
  const { x, y, width, height } = await page.locator('.pan-zoom').boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 2 })),
    });
  await page.waitForTimeout(SETTLING_MS);

  await touch('touchStart', -40, 40);
  const pinch = await costOf(page, FRAMES, (step) => touch('touchMove', -42 - 2 * step, 42 + 2 * step));
  const release = await costOf(page, 1, () => touch('touchEnd'));
  await page.waitForTimeout(SETTLING_MS);

  await touch('touchStart', 0);
  const drag = await costOf(page, FRAMES, (step) => touch('touchMove', 20 + 3 * step));
  await touch('touchEnd');
  await page.waitForTimeout(SETTLING_MS);

  const update = await costOf(page, UPDATES, async () => {
    const { round } = await give('organiser', { do: 'end-round', absent: ids });
    await page.waitForFunction(
      (text) => globalThis.document.querySelector('.round').textContent === text,
      `Round ${round}`,
    );
  });
  return {
    'a frame of a pinch': pinch,
    'the redraw after it': release,
    'a frame of a drag': drag,
    'a command to its redrawn page': update,
  };
}

export default function drawing() {
  return withWarmap((server) =>
    withBrowser(async (browser) => {
      const league = await foundLeague(server, { players: 60, late: true });
      const rows = [];
      for (const [name, screen] of Object.entries(SCREENS)) {
        const page = await browser.newPage({ ...screen, hasTouch: true });
        await page.goto(linkTo(server, league.id, league.seats[league.ids[0]]));
        for (const [what, { ms, cpu }] of Object.entries(await measure(page, league)))
          rows.push(row(`${name}: ${what}`, ms, 'ms'), row(`${name}: ${what}, CPU`, cpu, 'ms'));
        await page.close();
      }
      return rows;
    }),
  );
}
