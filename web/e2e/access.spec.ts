import { audit, seriousFaults } from './support/audit';
import { addBots, button, expect, host, start, test } from './support/fixtures';
import { cutWords } from './support/longer';
import { keepPicture } from './support/look';
import { finishMatch } from './support/party';
import { afterPresses, byPointing, GAMES, playOn, playThrough } from './support/pilot';
import { playUntil } from './support/uno';

const quickly = { seed: 3, flags: ['--no-rate-limits'] };

/** Puts the focus on the marked control, if Tab has reached a few of its kind already. */
function skipFamiliarTabs() {
  const target = document.querySelector('[data-next]');
  const kind = `${target?.parentElement.className} ${target?.className}`;
  window.tabbedTo ??= {};
  window.tabbedTo[kind] = (window.tabbedTo[kind] ?? 0) + 1;
  if (window.tabbedTo[kind] > 3) target?.focus();
}

/** Tabs to the marked control, which must show that it has the focus, and presses Enter. */
const byKeyboard = (page) => async () => {
  await page.evaluate(skipFamiliarTabs);
  for (let tabs = 0; tabs < 100; tabs++) {
    const key = await page.evaluate(() => {
      const [target, focused] = [document.querySelector('[data-next]'), document.activeElement];
      if (!target || target.disabled) return null;
      if (target === focused)
        return getComputedStyle(target).outlineStyle === 'none' ? 'unseen' : 'Enter';
      return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING
        ? 'Shift+Tab'
        : 'Tab';
    });
    if (key === null) return false;
    expect(key).not.toBe('unseen');
    await page.keyboard.press(key);
    if (key === 'Enter') return true;
  }
  throw new Error('Tab never reaches it');
};

const byTouch = (page) => byPointing(page, ({ x, y }) => page.touchscreen.tap(x, y));

async function playAll(parlor, page, press, look, most = Infinity) {
  const isEnough = afterPresses(most);
  for (const game of GAMES) await playThrough(page, parlor.url, game, press, { look, isEnough });
}

test('every game can be finished by keyboard alone, with nothing moving', async ({
  parlor,
  phone,
}) => {
  await parlor.start(quickly);
  const ana = await phone({ hasTouch: false, isMobile: false, isHeard: true });

  const moving = () =>
    document
      .getAnimations()
      // A card that awaits the server is held at the pile by an animation of no length.
      .filter(({ effect }) => effect.getComputedTiming().activeDuration > 0)
      .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))
      .filter((name) => /transform|translate|scale|rotate/.test(name));
  await playAll(parlor, ana, byKeyboard(ana), async () => {
    expect(await ana.evaluate(moving)).toEqual([]);
    await audit(ana);
  });
});

test('every game can be begun and ended with text at twice its size', async ({ parlor, phone }) => {
  await parlor.start(quickly);
  const ana = await phone({ viewport: { width: 375, height: 667 } });
  const devtools = await ana.context().newCDPSession(ana);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const cutOff = () =>
    [...document.querySelectorAll('.button, h1, h2, h3, p')]
      .filter(
        (one) =>
          !one.closest('.spoken, .clipped') &&
          one.scrollWidth > one.clientWidth + 2 &&
          one.clientWidth > 0,
      )
      .map((one) => one.innerText);
  const look = async () => expect(await ana.evaluate(cutOff)).toEqual([]);
  const isEnough = afterPresses(12);
  for (const game of GAMES) {
    await playThrough(ana, parlor.url, game, byTouch(ana), { look, isEnough });
    await finishMatch([ana]);
    await playOn(ana, game, byTouch(ana), { look });
  }
  await expect(ana.locator('body')).toHaveCSS('font-size', '32px');
});

test('every game can be played on its side, clear of the notch', async ({ parlor, phone }) => {
  await parlor.start(quickly);
  const ana = await phone({ viewport: { width: 844, height: 390 } });
  const devtools = await ana.context().newCDPSession(ana);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', {
    insets: { left: 47, right: 47, bottom: 21 },
  });
  const underNotch = () =>
    [...document.querySelectorAll('main button')]
      .filter((one) => {
        const { left, right, width } = one.getBoundingClientRect();
        return width > 0 && (left < 47 || right > innerWidth - 47);
      })
      .map((one) => one.outerHTML);
  await playAll(
    parlor,
    ana,
    byTouch(ana),
    async () => expect(await ana.evaluate(underNotch)).toEqual([]),
    12,
  );
});

test('a screen reader hears moves and new cards, and keeps its place', async ({
  parlor,
  phone,
}) => {
  await parlor.start(quickly);
  const ana = await phone();
  await host(ana, parlor.url, 'Ana', 'Uno');
  await addBots(ana, 1);
  await start(ana);
  await playUntil([ana], (seen) => seen.buttons.includes('Draw') && seen.lifted.length > 0);
  await expect(ana.locator('.lifted').first()).toHaveAccessibleDescription('Can be played');

  await button(ana, 'Menu').press('Enter');
  await button(ana, 'Close').press('Enter');
  await expect(button(ana, 'Menu')).toBeFocused();

  await ana.evaluate(() => {
    window.heard = '';
    for (const region of document.querySelectorAll('[aria-live]'))
      new MutationObserver(() => (window.heard += region.textContent)).observe(region, {
        subtree: true,
        childList: true,
        characterData: true,
      });
  });
  await ana.locator('.lifted:not([aria-label^=Wild])').first().press('Enter');
  await expect(ana.getByRole('group', { name: 'Your hand' })).toBeFocused();
  await button(ana, 'Draw').press('Enter');
  await expect
    .poll(() => ana.evaluate(() => window.heard))
    .toMatch(/You played an? \w+.*Pip (played|drew).*New in your hand: \w+/s);
});

test('a form stays above a keyboard that covers the page, as Safari’s does', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben] = [await phone(), await phone()];
  const link = await host(ana, parlor.url, 'Ana');
  await button(ana, 'Table talk').tap();
  await ben.goto(link);
  for (const [page, name] of [
    [ana, 'Send'],
    [ben, 'Join'],
  ]) {
    await button(page, name).waitFor();
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, 'height', { value: 500 });
      visualViewport.dispatchEvent(new Event('resize'));
    });
    const { y, height } = await button(page, name).boundingBox();
    expect(y + height).toBeLessThan(500);
  }
});

test('the audit that every test runs can fail', async ({ parlor, phone }) => {
  await parlor.start();
  const page = await phone();
  await page.goto(parlor.url);
  await button(page, 'Create').evaluate((create) => (create.textContent = ''));
  expect(await seriousFaults(page)).toEqual([expect.stringContaining('button-name')]);
  await page
    .getByText('Join with code')
    .evaluate((join) => (join.style.cssText = 'width: 150px; white-space: nowrap'));
  expect(await cutWords(page)).toEqual([expect.stringContaining('cut off: “Join')]);
  await page.close();
});

test('every game can be played with the sizes that iOS 15 gets in place of containers', async ({
  parlor,
  phone,
}) => {
  await parlor.start(quickly);
  const ana = await phone({ viewport: { width: 375, height: 553 } });
  await ana.route('**/*.css', async (route) => {
    const css = await (
      await route.fetch({ url: route.request().url().replace(parlor.url, parlor.secureUrl) })
    ).text();
    const body = css.replaceAll('container-type', 'unknown').replace('(width:1cqw)', '(unknown:1)');
    await route.fulfill({ body, contentType: 'text/css' });
  });
  for (const game of GAMES) {
    await playThrough(ana, parlor.url, game, byTouch(ana), { isEnough: afterPresses(6) });
    await keepPicture(ana, game);
  }
  const unit = await ana.evaluate(() => getComputedStyle(document.body).getPropertyValue('--cqw'));
  expect(unit).toContain('vw');
});
