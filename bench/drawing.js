// What Chromium spends on the map of a 60-player, 480-tile campaign, late in its life.
import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { linkTo, SCREENS, withBrowser } from './harness/browser.js';
import { atLeast, median, row } from './harness/figures.js';
import { foundLeague } from './harness/league.js';
import { withWarmap } from './harness/servers.js';

const MOVES = 180;
/** A touch screen reports about twice a frame, whether or not the page keeps up. */
const MOVE_MS = 8;
/** Frames a second, of the 60 that Chromium offers. */
const SMOOTH = 50;
const UPDATES = 5;
/** Lets the browser finish one drawing before the next is measured. */
const SETTLING_MS = 1500;

const nextFrame = (page) => page.evaluate(() => new Promise(globalThis.requestAnimationFrame));

/** The median time from the start of a step to the second frame after it, by when the first has been drawn. */
async function timeOf(page, count, step) {
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    await step();
    await nextFrame(page);
    await nextFrame(page);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Runs in the page. Notes the time of each frame in which the map has moved. */
function watchMoves(picture) {
  const watch = { times: [], on: true };
  const style = globalThis.getComputedStyle(picture);
  let last = style.transform;
  globalThis.requestAnimationFrame(function look(time) {
    if (style.transform !== last) watch.times.push(time);
    last = style.transform;
    if (watch.on) globalThis.requestAnimationFrame(look);
  });
  return watch;
}

/** Counts only frames that show the map somewhere new. */
async function framesPerSecond(page, move) {
  const watch = await page.locator('.pan-zoom .picture').evaluateHandle(watchMoves);
  await Promise.all(Array.from({ length: MOVES }, (_, step) => setTimeout(step * MOVE_MS, step).then(move)));
  const { times } = await watch.evaluate((seen) => Object.assign(seen, { on: false }));
  if (times.length < 2) throw new Error('The gesture did not move the map.');
  return (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
}

async function measure(name, page, { ids, give }) {
  const { x, y, width, height } = await page.locator('.pan-zoom').boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 2 })),
    });
  await page.waitForTimeout(SETTLING_MS);

  await touch('touchStart', -40, 40);
  const pinch = await framesPerSecond(page, (step) => touch('touchMove', -42 - step / 1.5, 42 + step / 1.5));
  const release = await timeOf(page, 1, () => touch('touchEnd'));
  await page.waitForTimeout(SETTLING_MS);

  await touch('touchStart', 0);
  const drag = await framesPerSecond(page, (step) => touch('touchMove', 20 + step / 1.5));
  await touch('touchEnd');
  await page.waitForTimeout(SETTLING_MS);

  const update = await timeOf(page, UPDATES, async () => {
    const { round } = await give('organiser', { do: 'end-round', absent: ids });
    await page.waitForFunction(
      (text) => globalThis.document.querySelector('.round').textContent === text,
      `Round ${round}`,
    );
  });
  return [
    atLeast(SMOOTH, `${name}: a pinch`, pinch, 'frames/s'),
    atLeast(SMOOTH, `${name}: a drag`, drag, 'frames/s'),
    row(`${name}: the redraw after a pinch`, release, 'ms'),
    row(`${name}: a command to its redrawn page`, update, 'ms'),
  ];
}

export default function drawing() {
  return withWarmap((server) =>
    withBrowser(async (browser) => {
      const league = await foundLeague(server, { players: 60, late: true });
      const rows = [];
      for (const [name, screen] of Object.entries(SCREENS)) {
        const page = await browser.newPage({ ...screen, hasTouch: true, serviceWorkers: 'block' });
        await page.goto(linkTo(server, league.id, league.seats[league.ids[0]]));
        rows.push(...(await measure(name, page, league)));
        await page.close();
      }
      return rows;
    }),
  );
}
