import { test as base, expect } from '@playwright/test';
import { audit, auditBeforeTaps, takeFaults } from './audit';
import { Parlor } from './server';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Tests tap faster than anyone can, which the page would take for double taps. */
export function spreadTapsOut() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return window.tapTime ?? get.call(this) * 1000;
    },
  });
}

function objectToViolations() {
  addEventListener('securitypolicyviolation', ({ violatedDirective, sourceFile }) => {
    throw new Error(`${sourceFile} breaks the content policy's ${violatedDirective}`);
  });
}

/** Two taps on one spot, which count as made in the same instant whatever happens between. */
export async function doubleTap(page, target, between) {
  const { x, y, width, height } = await target.boundingBox();
  await page.evaluate(() => (window.tapTime = performance.now() * 1000 + 1000));
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await between();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate(() => delete window.tapTime);
}

export const test = base.extend({
  /** A page that has made a sound goes on mixing silence, so most are given no way to. */
  hasSound: [true, { option: true }],

  // Playwright reads this parameter's pattern to learn which fixtures are needed.
  // eslint-disable-next-line no-empty-pattern
  parlor: async ({}, use) => {
    const parlor = new Parlor();
    await use(parlor);
    await parlor.remove();
  },

  /** Opens a phone with cookies of its own. An error on one of its pages, or a serious fault of accessibility, fails the test. */
  phone: async ({ browser, hasSound }, use) => {
    const [contexts, errors] = [[], []];
    await use(async ({ browser: own = browser, isHeard = hasSound, ...options } = {}) => {
      const context = await own.newContext({ ...PHONE, reducedMotion: 'reduce', ...options });
      context.on('weberror', (error) => errors.push(error.error().stack));
      await context.addInitScript(spreadTapsOut);
      await context.addInitScript(objectToViolations);
      if (!isHeard) await context.addInitScript(() => delete window.AudioContext);
      contexts.push(context);
      const page = await context.newPage();
      auditBeforeTaps(page);
      return page;
    });
    for (const page of contexts.flatMap((context) => context.pages())) await audit(page);
    await Promise.all(contexts.map((context) => context.close()));
    expect([...errors, ...takeFaults()]).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Creates a table from the home page, and returns the link that the lobby shows. */
export async function host(page, url, name, game = 'Level 10') {
  await page.goto(url);
  await page.getByRole('heading', { name: game, exact: true }).tap();
  await button(page, 'Create').tap();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create the table').tap();
  await expect(page.locator('.link')).toBeVisible();
  return page.locator('.link').innerText();
}

export async function join(page, link, name) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').tap();
  await expect(page.getByText('Table code')).toBeVisible();
}

/** A lobby with one phone for each name. The first hosts. */
export async function gather(url, phone, game, names, options = {}) {
  const pages = await Promise.all(names.map(() => phone(options)));
  const link = await host(pages[0], url, names[0], game);
  for (const [index, page] of pages.entries()) if (index > 0) await join(page, link, names[index]);
  return pages;
}

export async function addBots(page, count) {
  const bots = page.getByText(/^Bot( · |$)/);
  for (let added = 1; added <= count; added++) {
    await button(page, 'Add a bot').tap();
    await expect(bots).toHaveCount(added);
  }
}

/** Taps each named button in the house rules. */
export async function setRules(page, ...names) {
  await page.getByRole('button', { name: /^House rules/ }).tap();
  for (const name of names) await button(page, name).tap();
  await button(page, 'Done').tap();
}

export async function start(page) {
  await page.getByRole('button', { name: /^Start with/ }).tap();
  await expect(page.getByRole('group', { name: 'Your hand' })).toBeVisible();
}

export async function fromMenu(page, name) {
  await button(page, 'Menu').tap();
  await page.getByRole('dialog').getByRole('button', { name }).tap();
}

/** Taps, and waits until the screen has changed and nothing on it waits for the server. */
export async function tapAndSee(page, target) {
  await page.evaluate(() => void (window.beforeTap = document.querySelector('main').innerHTML));
  await target.tap();
  await page.waitForFunction(
    () =>
      document.querySelector('main').innerHTML !== window.beforeTap &&
      !document.querySelector('[aria-busy], .sent'),
  );
  // A tap that rearranges the screen does so a frame after it has been shown.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export const TV = { viewport: { width: 1920, height: 1080 }, hasTouch: false, isMobile: false };

/** The link in a sheet of the menu. */
export async function linkFrom(page, item) {
  await fromMenu(page, item);
  const link = page.getByRole('dialog').locator('.link');
  await expect(link).toBeVisible();
  const text = await link.innerText();
  await button(page, 'Close').tap();
  return text;
}
