/** Sets tables up through the API, for tests that are about what comes after. */
import { playBySocket } from './autopilot';
import { button, expect } from './fixtures';
import { Link } from './link';

export const UNLIMITED = { flags: ['--no-rate-limits'] };

/** Calls the API as the page's person. */
export const call = (page, path, body, method = 'POST') =>
  page.evaluate(
    async ([to, init]) => (await fetch(`/api/${to}`, init)).json(),
    [path, { method, body: JSON.stringify(body) }],
  );

/** For a test that needs each page's `link` to the server in its hands, which is slower. */
export const LINKED = { linked: true };

/** A phone with a name. */
export async function person(parlor, phone, name, { linked, ...options } = {}) {
  const page = await phone(options);
  if (linked) page.link = await Link.of(page);
  await page.goto(`${parlor.url}/healthz`);
  await call(page, 'profile', { name });
  return page;
}

/** One phone for each name, all at a new table. The first hosts. */
export async function party(parlor, phone, game, names, settings = {}, options = {}) {
  const pages = await Promise.all(names.map((name) => person(parlor, phone, name, options)));
  const { code } = await call(pages[0], 'tables', { game, settings });
  for (const page of pages.slice(1)) await call(page, `tables/${code}/seats`, {});
  await Promise.all(pages.map((page) => page.goto(`${parlor.url}/join/${code}`)));
  for (const page of pages) await expect(button(page, 'Menu')).toBeVisible();
  return pages;
}

export const codeOf = (page) => page.url().split('/').at(-1);

export const begin = (host) => host.getByRole('button', { name: /^Start with/ }).tap();

/** Svelte draws in microtasks. Until this is undone, the page takes in each move but seldom draws. */
function drawSeldom() {
  const [queue, held] = [window.queueMicrotask.bind(window), []];
  const draw = () => held.splice(0).forEach((task) => queue(task));
  const timer = setInterval(draw, 300);
  window.queueMicrotask = (task) => held.push(task);
  return () => {
    clearInterval(timer);
    window.queueMicrotask = queue;
    draw();
  };
}

/**
 * Plays without the screen until `isThere(view)` holds for each page, or to the end. The seed is fixed,
 * so a test always gets the same position. Both functions run in the page.
 */
export const skipTo = (pages, isThere, choose) =>
  Promise.all(
    pages.map(async (page) => {
      await page.evaluate(playBySocket, codeOf(pages[0]));
      await page.evaluate(`(async () => {
        const undo = (${drawSeldom})();
        for (let view; (view = await advance(${choose})) && !(${isThere})(view); );
        stopPlaying();
        undo();
      })()`);
    }),
  );

export const finishMatch = (pages) => skipTo(pages, () => false);

export async function say(page, text) {
  await page.getByRole('button', { name: /^Table talk/ }).tap();
  await page.getByLabel('Message').fill(text);
  await button(page, 'Send').tap();
  await expect(page.getByRole('log')).not.toContainText('Sending');
  await button(page, 'Close').tap();
}
