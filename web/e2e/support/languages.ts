import { readLocales } from '../../scripts/locales.js';

const LOCALES = readLocales();
export const TAGS = LOCALES.map(({ tag }) => tag);

/** A message in a language, as a pattern that lets its blanks be isolated. */
export function words(tag, id, args) {
  const text = LOCALES.find((one) => one.tag === tag)
    .say(id, args)
    .replace(/<\/?b>/g, '');
  const characters = [...text].map((one) =>
    one.replace(/[$()*+.?[\\\]^{|}]/, '\\$&').replace(/\s/, '\\s'),
  );
  return new RegExp(`^\\s*${['', ...characters, ''].join('[\u2068\u2069]*')}\\s*$`);
}

/** Changes a page's language as another tab would, without touching its profile. */
export async function switchTo(page, tag) {
  await page.evaluate((wanted) => {
    for (const key of ['parlor.language', 'parlor.screen-language']) {
      localStorage.setItem(key, JSON.stringify(wanted));
      dispatchEvent(new StorageEvent('storage', { key }));
    }
  }, tag);
  await page.waitForFunction(
    (wanted) => document.documentElement.lang === wanted && !document.querySelector('span.pending'),
    tag,
  );
}

/** The words in Latin letters that are on a page, or are read out from it, and are not marked as English. */
export function latinWords(page) {
  return page.evaluate(() => {
    const body = document.body.cloneNode(true);
    const hasPassages = body.querySelector('[lang=en]:not(option)') !== null;
    body
      .querySelectorAll('[lang], .link, .code, aside [dir=ltr], noscript, .plea, .if-unstyled')
      .forEach((one) => one.remove());
    const texts = [...body.querySelectorAll('*')].flatMap((one) => [
      ...[...one.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE)
        .map(({ data }) => data),
      hasPassages ? '' : one.ariaLabel,
    ]);
    return [...new Set(texts.join(' ').match(/[A-Za-z]{2,}/g))];
  });
}
