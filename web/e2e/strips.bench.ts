/** Pictures of the big moments, frame by frame, for whoever is working on them. docs/design.md says how. */
import { addBots, button, expect, test, TV } from './support/fixtures';
import * as level10 from './support/level10';
import { NARROW } from './support/look';
import { begin, codeOf, finishMatch, party, skipTo, UNLIMITED } from './support/party';
import { holdsAFlip, savingFlips } from './support/uno';

const MOVING = { reducedMotion: 'no-preference' };
const QUICK = [0, 80, 160, 320, 600, 1100];

/** Stops every page's animations, does `cause`, waits for `sign`, and steps through what follows. */
async function strip(name, pages, cause, sign, times = QUICK) {
  const devtools = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  const setRate = (playbackRate) =>
    Promise.all(devtools.map((one) => one.send('Animation.setPlaybackRate', { playbackRate })));
  for (const page of pages) await expect(page.locator('.flight, .splash')).toHaveCount(0);
  await setRate(0);
  await cause();
  for (const [index, page] of pages.entries()) {
    await page.locator(sign).first().waitFor({ state: 'attached' });
    await page.evaluate(() => (window.moving = document.getAnimations()));
    const frames = [];
    for (const time of times) {
      await page.evaluate((at) => window.moving.forEach((one) => (one.currentTime = at)), time);
      frames.push(
        `<img width=320 src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`,
      );
    }
    const sheet = await page
      .context()
      .browser()
      .newPage({ viewport: { width: 330 * times.length, height: 100 } });
    await sheet.setContent(frames.join(' '));
    await sheet.screenshot({
      path: `${process.env.PARLOR_PICTURES}/strip-${name}-${index}.png`,
      fullPage: true,
    });
    await sheet.close();
  }
  await setRate(1);
}

async function table(parlor, phone, game, settings, bots) {
  await parlor.start(UNLIMITED);
  const [ana] = await party(parlor, phone, game, ['Ana'], settings, { ...MOVING, ...NARROW });
  await addBots(ana, bots);
  const tv = await phone({ ...TV, ...MOVING, viewport: { width: 960, height: 540 } });
  await tv.goto(`${parlor.url}/watch/${codeOf(ana)}`);
  return [ana, tv];
}

test('Uno Flip', async ({ parlor, phone }) => {
  const pages = await table(parlor, phone, 'uno-flip', {}, 3);
  const [ana] = pages;
  await strip('deal', pages, () => begin(ana), '.flight');
  await skipTo([ana], holdsAFlip, savingFlips);
  await strip(
    'flip',
    pages,
    () => ana.locator('.lifted[aria-label$=Flip]').first().tap(),
    '.splash',
  );
});

test('Uno', async ({ parlor, phone }) => {
  const pages = await table(parlor, phone, 'uno', { scoring: 'points' }, 2);
  const [ana] = pages;
  await begin(ana);
  await skipTo([ana], ({ actions }) => actions.some(({ type }) => type === 'call'));
  await strip('call', pages, () => button(ana, 'UNO!').tap(), '.splash');
});

test('a win', async ({ parlor, phone }) => {
  const [ana] = await table(parlor, phone, 'uno', {}, 2);
  await begin(ana);
  await finishMatch([ana]);
  await strip(
    'podium',
    [ana],
    () => button(ana, 'See who won').tap(),
    '.podium',
    [0, 300, 700, 1200, 1800, 2600],
  );
});

test('Level 10', async ({ parlor, phone }) => {
  const pages = await table(parlor, phone, 'level10', {}, 2);
  const [ana] = pages;
  await begin(ana);
  await level10.playUntil([ana], (step) => step === 'lay down');
  await button(ana, 'Set out my level').tap();
  await strip(
    'level',
    pages,
    () => ana.getByRole('button', { name: /^Lay down/ }).tap(),
    '.splash',
  );
});
