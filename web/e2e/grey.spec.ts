/** Someone who sees no colour must still tell the colours of cards apart. */
import { expect, start, test } from './support/fixtures';
import { party } from './support/party';
import { pixelsOf } from './support/pixels';
import { hand } from './support/uno';

const COLOUR = /^(red|yellow|green|blue|pink|teal|orange|purple)\b/i;
/** Of the pixels at a card's foot. */
const LEAST_DIFFERENCE = 0.05;

/** Which pixels at the middle of a card's foot stand out from the grey beside them. */
async function markOn(card) {
  const { pixels, width, height } = await pixelsOf(card);
  const at = (x, y) => 4 * (Math.round(y * height) * width + Math.round(x * width));
  const grey = (index) =>
    0.21 * pixels[index] + 0.72 * pixels[index + 1] + 0.07 * pixels[index + 2];
  const steps = [...Array(24).keys()].map((step) => step / 24);
  return steps.flatMap((down) =>
    steps.map(
      (across) =>
        Math.abs(grey(at(0.33 + across / 3, 0.72 + down * 0.22)) - grey(at(0.2, 0.84))) > 40,
    ),
  );
}

/** The pairs of colours whose marks look alike, and how many colours were seen. */
async function lookAlike(cards) {
  const marks = new Map();
  for (const card of cards) {
    const colour = COLOUR.exec(await card.getAttribute('aria-label'))?.[0];
    if (colour && !marks.has(colour)) marks.set(colour, await markOn(card));
  }
  const differs = (a, b) => a.filter((isSet, index) => isSet !== b[index]).length / a.length;
  const pairs = [...marks].flatMap(([one, a]) =>
    [...marks]
      .filter(([other, b]) => one < other && differs(a, b) < LEAST_DIFFERENCE)
      .map(([other]) => [one, other]),
  );
  return { colours: marks.size, pairs };
}

for (const game of ['level10', 'uno']) {
  test(
    `in grey, each colour of ${game} has a mark of its own`,
    { tag: '@pixels' },
    async ({ parlor, phone }) => {
      await parlor.start({ seed: 3 });
      const pages = await party(parlor, phone, game, ['Ana', 'Ben'], {}, { deviceScaleFactor: 2 });
      await start(pages[0]);
      await hand(pages[1]).first().waitFor();
      const cards = (await Promise.all(pages.map((page) => hand(page).all()))).flat();
      expect(await lookAlike(cards)).toEqual({ colours: 4, pairs: [] });

      await test.step('the check fails when every colour is given the same mark', async () => {
        for (const page of pages)
          await hand(page)
            .locator('path[transform]')
            .evaluateAll((glyphs) =>
              glyphs.forEach((glyph) => glyph.setAttribute('d', 'M4 4h16v16H4z')),
            );
        expect((await lookAlike(cards)).pairs).not.toEqual([]);
      });
    },
  );
}
