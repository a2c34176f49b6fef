/** Plays Conversation as a person would: by reading the screen and tapping. */
import { button, tapAndSee } from './fixtures';

export const hand = (page) => page.getByRole('group', { name: 'Your hand' }).locator('.card');

export const row = (page) =>
  page
    .getByRole('list', { name: 'The row' })
    .getByRole('button')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));

export const screenText = (page) => page.evaluate(() => document.body.innerText);

/** Plays the card with the most promising caption. */
export async function playCard(page) {
  const captions = await hand(page).allInnerTexts();
  const best = ['Completes', 'Accord', 'Fits']
    .map((word) => captions.findIndex((caption) => caption.includes(word)))
    .find((index) => index >= 0);
  await hand(page)
    .nth(best ?? 0)
    .tap();
  await button(page, 'Play this card').tap();
  await page.locator('.card[aria-pressed=true]').waitFor({ state: 'detached' });
}

export async function swap(page) {
  await page.getByRole('group', { name: 'On offer' }).getByRole('button').last().tap();
  await page.getByRole('group', { name: 'Your deck' }).getByRole('button').first().tap();
  await button(page, 'Swap').tap();
  await button(page, 'Swap').waitFor({ state: 'detached' });
}

async function prepare(page) {
  await page.getByRole('group', { name: 'Your deck' }).getByRole('button').first().tap();
  await button(page, 'Take it').tap();
  await button(page, 'Take it').waitFor({ state: 'detached' });
}

const STEPS = [
  [/Your turn/, playCard],
  [/Prepare: pick/, prepare],
  [/Borrow a phrase/, swap],
  [/^Continue$/m, (page) => tapAndSee(page, button(page, 'Continue'))],
  [/Walk on/, (page) => tapAndSee(page, button(page, 'Walk on'))],
];

/** Plays for all `pages` until the text of each matches `stop`. */
export async function playUntil(pages, stop) {
  for (let playing = pages; playing.length > 0;) {
    for (const page of playing) {
      const text = await screenText(page);
      if (stop.test(text)) playing = playing.filter((other) => other !== page);
      else await STEPS.find(([pattern]) => pattern.test(text))?.[1](page);
    }
  }
}

export async function beginJourney(page, url) {
  await page.goto(url);
  await page.getByRole('heading', { name: 'Conversation' }).tap();
  await button(page, 'The Journey').tap();
  await button(page, 'Create').tap();
  await page.getByLabel('Your name').fill('Ana');
  await button(page, 'Create the table').tap();
  await hand(page).first().waitFor();
}

export async function travel(page, town, stop = /days? left/) {
  await page.getByRole('group', { name: 'The map' }).getByRole('button', { name: town }).tap();
  await page.getByRole('button', { name: /^Travel there/ }).tap();
  await page.getByText(`${town} · trip`).waitFor();
  await playUntil([page], stop);
}
