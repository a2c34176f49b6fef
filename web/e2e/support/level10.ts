/** Plays Level 10 as a person would: by reading the screen and tapping. */
import { button, expect } from './fixtures';

export const hand = (page) => page.getByRole('group', { name: 'Your hand' }).locator('.card');

export const cardNames = (page) =>
  hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

const numberOf = (name) => name.split(' ')[1];

/** Taps, and waits until the hand shows that the tap has landed. */
async function tapAndSee(page, target) {
  const before = await hand(page).count();
  await target.tap();
  const choice = page.getByRole('dialog', { name: /Which way|Who loses/ });
  await expect
    .poll(async () => (await choice.isVisible()) || (await hand(page).count()) !== before, {
      intervals: [20],
    })
    .toBe(true);
  if (await choice.isVisible()) await tapAndSee(page, choice.locator('.item').first());
}

export async function draw(page) {
  const names = await cardNames(page);
  const take = page.getByRole('button', { name: /^Take / });
  const offered = (await take.isVisible()) ? (await take.innerText()).slice('Take '.length) : '';
  const pairs = names.filter((name) => numberOf(name) === numberOf(offered)).length >= 2;
  const wanted =
    offered === 'wild' || (offered && pairs && (await page.locator('.slot').count()) > 0);
  await tapAndSee(
    page,
    wanted
      ? page.getByRole('button', { name: /^Discard pile/ })
      : button(page, 'Draw from the deck'),
  );
}

/** Picks the cards of a set of 3, the commonest number first, and taps a slot. */
async function stageSet(page) {
  const names = await cardNames(page);
  const like = (name) =>
    [...names.keys()].filter(
      (index) => numberOf(name) && numberOf(names[index]) === numberOf(name),
    );
  const most = names.map(like).sort((a, b) => b.length - a.length)[0];
  const wilds = [...names.keys()].filter((index) => names[index] === 'wild');
  for (const index of [...most, ...wilds].slice(0, 3)) await hand(page).nth(index).tap();
  await tapAndSee(page, page.locator('.slot.hot').first());
}

export async function layDown(page) {
  if ((await button(page, 'Set of 3').count()) === 2) {
    await stageSet(page);
    await stageSet(page);
  } else {
    await tapAndSee(page, button(page, 'Set out my level'));
  }
  await page.getByRole('button', { name: /^Lay down level/ }).tap();
  await expect(page.locator('.slot')).toHaveCount(0);
}

export async function hit(page) {
  await page.locator('.card.playable').first().tap();
  await tapAndSee(page, page.locator('.groups .hot').first());
}

/** Sheds a skip, or else the card whose number it has fewest of. */
export async function discard(page) {
  const names = await cardNames(page);
  const worth = (name) =>
    ({ skip: 0, wild: 99 })[name] ??
    names.filter((other) => numberOf(other) === numberOf(name)).length;
  const least = names.map(worth).lastIndexOf(Math.min(...names.map(worth)));
  await hand(page).nth(least).tap();
  await tapAndSee(page, button(page, 'Discard'));
}

/** What the screen asks for, read in one go so that it cannot change half way. */
export function wanted(page) {
  return page.evaluate(() => {
    const says = (pattern) => pattern.test(document.body.innerText);
    if (says(/Connection lost/)) return null;
    if (says(/See the scores|See who won/)) return 'scores';
    if (says(/Ready for (round|the)/)) return 'ready';
    if (says(/Final scores/)) return 'over';
    if (says(/Draw a card\./)) return 'draw';
    if (says(/You can lay down/)) return 'lay down';
    if (document.querySelector('.card.playable')) return 'hit';
    return says(/Your turn/) ? 'discard' : null;
  });
}

const STEPS = {
  draw,
  'lay down': layDown,
  hit,
  discard,
  scores: (page) => page.getByRole('button', { name: /^See / }).tap(),
  ready: async (page) => {
    await page.getByRole('button', { name: /^Ready for/ }).tap();
    await expect(page.getByRole('button', { name: /^Ready for/ })).toBeHidden();
  },
};

/** Plays for all `pages` until `stop(step, page)` holds of a step about to be made. Returns that page. */
export async function playUntil(pages, stop) {
  for (;;) {
    for (const page of pages) {
      const step = await wanted(page);
      if (step && (await stop(step, page))) return page;
      await STEPS[step]?.(page);
    }
  }
}
