import { firefox, webkit } from './support/engines';
import { test as base, expect } from './support/fixtures';
import { afterPresses, byPointing, GAMES, playThrough } from './support/pilot';

const SOME_PRESSES = 6;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  launch: async ({}, use) => {
    let page;
    await use(async (engine) => (page = await engine()));
    await page?.close();
  },
});

/** The cards in all tabled groups, and in the hand. */
const counts = () =>
  ['.groups b', '.hand .card'].map((cards) => document.querySelectorAll(cards).length);

for (const engine of [firefox, webkit]) {
  test(`in ${engine.name}, no game hides a card, and tapping a tabled group adds one`, async ({
    parlor,
    launch,
  }) => {
    await parlor.start({ seed: 3, flags: ['--no-rate-limits'] });
    const page = await launch(engine);
    const point = byPointing(page, page.tap);
    let hits = 0;
    async function press() {
      const isGroup = await page.evaluate(
        () => document.querySelector('.groups [data-next]') !== null,
      );
      if (!isGroup) return point();
      const [tabled, held] = await page.evaluate(counts);
      if (!(await point())) return false;
      await expect.poll(() => page.evaluate(counts)).toEqual([tabled + 1, held - 1]);
      return ++hits;
    }
    for (const game of GAMES) {
      const isEnough = game === 'level10' ? () => hits > 0 : afterPresses(SOME_PRESSES);
      await playThrough(page, parlor.secureUrl, game, press, {
        isEnough: process.env.PARLOR_WHOLE_GAMES ? undefined : isEnough,
      });
    }
    expect(hits).toBeGreaterThan(0);
  });
}
