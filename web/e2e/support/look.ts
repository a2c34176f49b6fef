import { mkdirSync, writeFileSync } from 'node:fs';
import { audit } from './audit';
import { switchTo } from './languages';
import { cutWords } from './longer';

export const NARROW = { viewport: { width: 320, height: 568 } };

const { PARLOR_PICTURES, PARLOR_LANGUAGES } = process.env;

/** Keeps a picture of a screen, for whoever is working on it. */
export async function keepPicture(page, name) {
  if (PARLOR_PICTURES) await page.screenshot({ path: `${PARLOR_PICTURES}/${name}.png` });
}

/** Audits a screen, and keeps its picture. */
export async function look(page, name) {
  await audit(page);
  await keepPicture(page, name);
  if (PARLOR_PICTURES && PARLOR_LANGUAGES) await lookInEachLanguage(page, name);
}

/** For a translator: the screen, all that a screen reader finds on it, and any words that do not fit. */
async function lookInEachLanguage(page, name) {
  const own = await page.evaluate(
    () =>
      !/^\/(admin|dev)/.test(location.pathname) &&
      document.querySelector('main[class*=svelte]') &&
      document.documentElement.lang,
  );
  if (!own) return;
  for (const tag of PARLOR_LANGUAGES.split(',')) {
    await switchTo(page, tag);
    mkdirSync(`${PARLOR_PICTURES}/${tag}`, { recursive: true });
    await page.screenshot({ path: `${PARLOR_PICTURES}/${tag}/${name}.png` });
    writeFileSync(
      `${PARLOR_PICTURES}/${tag}/${name}.txt`,
      await page.locator('body').ariaSnapshot(),
    );
    for (const fault of await cutWords(page)) console.log(`${tag}/${name}: ${fault}`);
  }
  await switchTo(page, own);
}
