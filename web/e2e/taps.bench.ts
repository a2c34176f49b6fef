/** How soon a tap shows, and what a frame costs, on a slow phone and link. `scripts/bench taps` runs it. */
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { locateNext, markNext } from './support/autopilot';
import { FarLink } from './support/far-link';
import { addBots, expect, test } from './support/fixtures';
import { begin, party, skipTo, UNLIMITED } from './support/party';
import { holdsAFlip, savingFlips } from './support/uno';

const SLOWDOWN = 4;
const ROUND_TRIP_MS = 1500;
const TAPS = Number(process.env.TAPS ?? 60);
const FINGER_DOWN_MS = 80;
const BOT_DELAY_MS = 900;
const WATCHED_MS = 2000;
/** The browser reports no event that is quicker. */
const QUICKEST_MS = 16;

test.use({ headless: false });

async function slowPhone(parlor, phone, game, settings, bots) {
  await parlor.start(UNLIMITED);
  const link = await FarLink.to(parlor.port);
  const [page] = await party(link, phone, game, ['Ana'], settings, {
    reducedMotion: 'no-preference',
  });
  [page.link, page.devtools] = [link, await page.context().newCDPSession(page)];
  await addBots(page, bots);
  return page;
}

async function slowDown(page) {
  page.link.roundTripMs = ROUND_TRIP_MS;
  await page.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms, slowest ${at(1)} ms, of ${values.length}`;
}

/**
 * Notes for each press and release whether the page had changed by the next frame, and when that was shown.
 * A release that changes nothing but its button must be followed by more.
 */
function timeTaps(quickest) {
  window.taps = { pointerdown: [], click: [] };
  const changedAt = { pointerdown: 0, click: 0 };
  new MutationObserver((changes) => {
    const isPress = ({ attributeName }) => attributeName === 'data-pressed';
    changedAt.pointerdown = performance.now();
    if (!changes.every(isPress)) changedAt.click = performance.now();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  for (const [type, all] of Object.entries(window.taps)) {
    const note = async () => {
      const [tap, began] = [{ ms: quickest, frames: 1 }, performance.now()];
      all.push(tap);
      for (; tap.frames < 9; tap.frames++) {
        await new Promise(requestAnimationFrame);
        if (changedAt[type] >= began) break;
      }
    };
    addEventListener(type, note, { capture: true });
    new PerformanceObserver((entries) => {
      for (const { duration } of entries.getEntriesByName(type)) all.at(-1).ms = duration;
    }).observe({ type: 'event', durationThreshold: quickest });
  }
}

async function report(page, name) {
  const { pointerdown, click } = await page.evaluate(() => window.taps);
  expect(pointerdown.filter(({ frames }) => frames > 1)).toEqual([]);
  expect(click.filter(({ frames }) => frames > 3)).toEqual([]);
  console.log(`${name}, from the finger landing: ${spread(pointerdown.map(({ ms }) => ms))}`);
  console.log(`${name}, from the finger lifting: ${spread(click.map(({ ms }) => ms))}`);
  console.log(
    `${name}, only the button at first: ${click.filter(({ frames }) => frames > 1).length}`,
  );
}

const xdotool = (...words) => promisify(execFile)('xdotool', words.map(String));

/**
 * Returns a function that taps the marked control. The tap comes through the X server, since one from
 * DevTools is stamped and then held back for a frame while anything on the page is moving.
 */
async function fingerFor(page) {
  const probe = { x: 200, y: 400 };
  await page.evaluate(() => addEventListener('mousemove', ({ x, y }) => (window.seen = { x, y })));
  await xdotool('mousemove', 0, 0, 'sleep', 0.1, 'mousemove', probe.x, probe.y, 'sleep', 0.3);
  const seen = await page.evaluate(() => window.seen);
  await page.devtools.send('Emulation.setEmitTouchEventsForMouse', { enabled: true });
  return async () => {
    const centre = await page.evaluate(locateNext);
    if (!centre) return;
    const place = [centre.x + probe.x - seen.x, centre.y + probe.y - seen.y];
    const press = ['mousedown', 1, 'sleep', FINGER_DOWN_MS / 1000, 'mouseup', 1];
    await xdotool('mousemove', ...place, 'sleep', 0.05, ...press, 'sleep', 0.4);
  };
}

test('taps on a page with one button, which is as quick as this machine can be', async ({
  phone,
}) => {
  const page = await phone();
  [page.link, page.devtools] = [{}, await page.context().newCDPSession(page)];
  await page.setContent(`<meta name=viewport content="width=device-width">
    <button data-next onpointerdown="this.style.color = 'red'" onclick="this.style.color = 'blue'">Tap</button>`);
  const tapMarked = await fingerFor(page);
  await slowDown(page);
  await page.evaluate(timeTaps, QUICKEST_MS);
  for (let tapped = 0; tapped < TAPS; tapped++) await tapMarked();
  await report(page, 'One button');
});

for (const [game, settings, bots] of [
  ['uno', { scoring: 'points' }, 3],
  ['level10', {}, 3],
  ['conversation', {}, 1],
  ['scenarios', { solo: true, rounds: 8 }, 0],
]) {
  test(`taps in ${game}`, async ({ parlor, phone }) => {
    const page = await slowPhone(parlor, phone, game, settings, bots);
    if (bots > 0) await begin(page);
    await page
      .getByRole('button', { name: /^(Take this deck|Draw|Skip this one)/ })
      .first()
      .waitFor();
    const tapMarked = await fingerFor(page);
    await slowDown(page);
    await page.evaluate(timeTaps, QUICKEST_MS);
    for (
      let next;
      next !== 'over' && (await page.evaluate(() => window.taps.click.length)) < TAPS;
    ) {
      await page.waitForFunction(() => !document.querySelector('[aria-busy], .flight'), null, {
        polling: 200,
      });
      next = await page.evaluate(markNext, game);
      await sleep(50);
      await tapMarked();
    }
    await report(page, game);
  });
}

/** The main thread's work for each frame, from when `sign` is on the page. */
async function framesAfter(browser, page, name, sign) {
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await browser.startTracing(page, { categories });
  await page.evaluate(
    async ([selector, ms]) => {
      const frame = () => new Promise(requestAnimationFrame);
      while (!document.querySelector(selector)) await frame();
      console.timeStamp('shown');
      for (const end = performance.now() + ms; performance.now() < end;) await frame();
    },
    [sign, WATCHED_MS],
  );
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const shown = traceEvents.find(({ args }) => args?.data?.message === 'shown');
  const tasks = traceEvents.filter(
    ({ tid, name, dur }) => tid === shown.tid && name === 'RunTask' && dur,
  );
  // A frame is all the tasks up to the end of the one that draws it.
  const ends = traceEvents
    .filter(({ tid, name }) => tid === shown.tid && name === 'FireAnimationFrame')
    .map(({ ts }) => ts)
    .sort((a, b) => a - b);
  const work = ends.slice(1).flatMap((end, index) => {
    const own = tasks.filter(({ ts }) => ts > ends[index] && ts <= end);
    const isWatched = ends[index + 2] === undefined || ends[index + 2] > shown.ts;
    return isWatched && own.length > 0 ? own.reduce((sum, { dur }) => sum + dur / 1000, 0) : [];
  });
  console.log(
    `${name}, work a frame: ${spread(work)}, ${work.filter((ms) => ms > 16).length} over 16 ms`,
  );
}

test('frames through a deal and a Flip', async ({ parlor, phone, browser }) => {
  const page = await slowPhone(parlor, phone, 'uno-flip', { scoring: 'points' }, 3);
  await page.waitForResponse(/\/Match-.*\.js$/);
  await page.waitForLoadState('networkidle');
  await slowDown(page);
  await begin(page);
  await framesAfter(browser, page, 'A deal', '.hand');
  page.link.roundTripMs = 0;
  await skipTo([page], holdsAFlip, savingFlips);
  // Bots that never pause would answer the Flip in the frame that shows it.
  await parlor.kill();
  await parlor.start({ flags: [...UNLIMITED.flags, '--bot-delay', String(BOT_DELAY_MS)] });
  await expect(page.locator('header h3')).toBeVisible();
  await sleep(2000);
  page.link.roundTripMs = ROUND_TRIP_MS;
  await page.locator('.lifted[aria-label$=Flip]').first().tap();
  await framesAfter(browser, page, 'A Flip', '[data-cue=dark], [data-cue=light]');

  // The least that a frame can cost if it brings in this screen: no script, and every font at hand.
  await sleep(4000);
  await page.evaluate(() => {
    const main = document.querySelector('main');
    const finished = Object.assign(main.cloneNode(true), { id: 'copy' });
    setTimeout(() => main.replaceWith(finished), 1000);
  });
  await framesAfter(browser, page, 'The same screen as finished HTML', '#copy');

  // The least that a Flip can cost, however its work is shared among frames.
  await page.evaluate(() => {
    const { classList } = document.documentElement;
    setTimeout(() => (classList.toggle('dusk'), classList.add('recoloured')), 1000);
  });
  await framesAfter(browser, page, 'Only the colours of the other side', '.recoloured');
});
