/** Plays Uno as a person would: by reading the screen and tapping. */
import { button, tapAndSee } from './fixtures';

export const hand = (page) => page.getByRole('group', { name: 'Your hand' }).locator('.card');

/** What the screen shows, read in one go so that it cannot change half way. */
export function look(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const text = document.body.innerText;
    return {
      text,
      myTurn: document.querySelector('.lit-up') !== null,
      cards: all('.hand .card').length,
      lifted: all('.lifted').map((card) => card.ariaLabel),
      buttons: all('.button:enabled, .pick:enabled').map((control) => control.innerText.trim()),
      dark: document.documentElement.classList.contains('dusk'),
    };
  });
}

/** Makes the one move that `seen` calls for, if any. Action cards go first, to make things happen. */
export async function move(page, seen, { calls = true } = {}) {
  const has = (pattern) => seen.buttons.find((label) => pattern.test(label));
  const plain =
    has(/^(Got it|See the scores|See who won|Ready for)/) ??
    (/Pick a colour/.test(seen.text) && seen.buttons[0]);
  if (plain) return tapAndSee(page, button(page, plain));
  if (/Swap hands with whom/.test(seen.text))
    return tapAndSee(page, page.locator('dialog .item').first());
  if (!seen.myTurn) return;

  if (seen.lifted.length === 0) {
    // The server makes these two itself after a pause, so the button may be gone by the tap.
    if (has(/^(Pass|Take)/))
      return page
        .locator('.buttons .button')
        .nth(-2)
        .evaluate((main) => /^(Pass|Take)/.test(main.innerText) && main.click());
    return tapAndSee(page, button(page, 'Draw'));
  }
  if (calls && has(/^UNO!/)) return tapAndSee(page, button(page, 'UNO!'));
  const card = seen.lifted.find((name) => !/\d/.test(name)) ?? seen.lifted[0];
  return tapAndSee(page, page.locator('.lifted').and(button(page, card)).first());
}

/** Plays for all `pages` until `stop(seen, page)` holds. Returns that page. */
export async function playUntil(pages, stop) {
  for (;;) {
    for (const page of pages) {
      const seen = await look(page);
      if (await stop(seen, page)) return page;
      await move(page, seen);
    }
  }
}

/** These two are for `skipTo`, to reach a turn on which a Flip can be played. */
export const holdsAFlip = ({ view, actions }) =>
  view.hand.some(
    ([handle, face]) => /flip$/.test(face) && actions.some(({ card }) => card === handle),
  );

export const savingFlips = ({ actions }) =>
  actions.find(({ type }) => ['draw', 'pass', 'take'].includes(type)) ?? actions[0];
