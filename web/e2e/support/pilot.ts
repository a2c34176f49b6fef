import { badlyPlacedCards, locateNext, markNext, openTable } from './autopilot';
import { expect, spreadTapsOut } from './fixtures';

export const GAMES = ['level10', 'uno', 'uno-flip', 'conversation', 'scenarios', 'hearts'];
const SHORT = {
  level10: { levels: [1] },
  hearts: { target: 10 },
  scenarios: { solo: true, rounds: 1 },
};

/** Resolves a frame after the page differs from how `markNext` left it, or soon. */
function settle() {
  return new Promise((resolve) => {
    const deadline = performance.now() + 1000;
    const check = () =>
      (document.body.innerHTML !== window.whenMarked && !document.querySelector('[aria-busy]')) ||
      performance.now() > deadline
        ? requestAnimationFrame(() => setTimeout(resolve))
        : setTimeout(check, 5);
    check();
  });
}

/** Presses the marked control where it is. `tap` takes a point. */
export const byPointing = (page, tap) => async () => {
  const centre = await page.evaluate(locateNext);
  if (centre) await tap(centre);
  return centre !== null;
};

/** An `isEnough` that stops after so many presses. */
export const afterPresses = (most) => (pressed) => pressed.length >= most;

/**
 * Plays `game` from its lobby to Play again, with no card ever hiding another. `page` needs only `goto`
 * and `evaluate`. It stops early once `isEnough(pressed)`, and calls `look` before each press.
 */
export async function playThrough(page, url, game, press, options) {
  await page.goto(url);
  await page.goto(`${url}/join/${await page.evaluate(openTable, [game, SHORT[game] ?? {}])}`);
  await page.evaluate(spreadTapsOut);
  await playOn(page, game, press, options);
}

/** Likewise, from wherever the page is. */
export async function playOn(page, game, press, { look, isEnough } = {}) {
  const pressed = [];
  for (let progressAt = Date.now(); ;) {
    await look?.(pressed);
    // Cards do cross each other while they glide.
    if ((await page.evaluate(badlyPlacedCards)).length > 0)
      await expect.poll(() => page.evaluate(badlyPlacedCards), { intervals: [50] }).toEqual([]);
    const next = await page.evaluate(markNext, game);
    if (next === 'over' || isEnough?.(pressed)) return;
    if (next !== null && (await press())) {
      pressed.push(next);
      progressAt = Date.now();
    }
    if (Date.now() - progressAt > 20_000 || pressed.length > 400)
      throw new Error(`${game} is stuck at ${next}, after ${pressed.slice(-3)}`);
    await page.evaluate(settle);
  }
}
