/**
 * Finds words that are cut off on a 320 px phone. It works on a copy of the page, so that the test
 * goes on undisturbed. A page in English is put into a pseudo-language that is 40% longer first.
 */
import { readFileSync } from 'node:fs';

const ENGLISH = readFileSync(new URL('../../locales/en.ftl', import.meta.url), 'utf8');
/** Names that stand in messages, and are the same in every language. */
const UNTRANSLATED = ['Parlor', 'Tamsin'];
/** Any other word is someone's name, or something that they have typed. */
const VOCABULARY = [...new Set(ENGLISH.replace(/^#.*/gm, '').match(/[A-Za-z’]{2,}/g))].filter(
  (word) => !UNTRANSLATED.includes(word),
);
const NARROWEST = { width: 320, height: 568 };

function copy() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const styles = `${rules.map(({ cssText }) => cssText).join('')} * { animation: none !important }`;
  const html = document.documentElement.cloneNode(true);
  html.querySelectorAll('script, link, iframe, noscript').forEach((element) => element.remove());
  return {
    html: `<!doctype html>${html.outerHTML.replace('</head>', () => `<style>${styles}</style></head>`)}`,
    isOnTv: document.querySelector('.tv') !== null,
    isExempt:
      !location.protocol.startsWith('http') || /^\/(admin|dev|api|healthz)/.test(location.pathname),
  };
}

function findCutWords(vocabulary) {
  for (const dialog of document.querySelectorAll('dialog[open]')) {
    dialog.open = false;
    dialog.showModal();
  }
  const [known, nodes] = [new Set(vocabulary), []];
  const isEnglish = document.documentElement.lang === 'en';
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const { parentElement: parent, data } = node;
    const isShown = parent.checkVisibility({ visibilityProperty: true });
    if (!isShown || !/\p{L}{2}/u.test(data) || parent.closest('.spoken, bdi, select, .link, code'))
      continue;
    const longer = (word) =>
      word + word.toLowerCase().slice(0, Math.round((word.length + 0.7) * 0.4));
    if (isEnglish)
      node.data = data.replace(/[A-Za-z’]{2,}/g, (word) => (known.has(word) ? longer(word) : word));
    if (node.data !== data || !isEnglish) nodes.push(node);
  }

  function isCut(node) {
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const [sideways, upright] = [1.5, (range.getClientRects()[0]?.height ?? 0) / 4];
    let scrolls = false;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const [{ overflowX, overflowY, position }, edges] = [
        getComputedStyle(box),
        box.getBoundingClientRect(),
      ];
      const holdsIt = overflowX !== 'visible' || box.matches('html, dialog, .button, .chip, .tag');
      if (holdsIt && (text.left < edges.left - sideways || text.right > edges.right + sideways))
        return true;
      scrolls ||= overflowY === 'auto' || overflowY === 'scroll';
      const clips = (overflowY !== 'visible' || box.matches('.button, .chip, .tag')) && !scrolls;
      if (clips && (text.top < edges.top - upright || text.bottom > edges.bottom + upright))
        return true;
      if (position === 'fixed') break;
    }
    return false;
  }
  return nodes
    .filter(isCut)
    .map((node) => `cut off: “${node.data.trim()}” in ${node.parentElement.cloneNode().outerHTML}`);
}

/** One page for each browser serves all of its tests. */
const copiers = new WeakMap();

export async function cutWords(page) {
  const { html, isOnTv, isExempt } = await page.evaluate(copy);
  if (isExempt) return [];
  const browser = page.context().browser();
  if (!copiers.has(browser))
    copiers.set(browser, { page: browser.newPage({ isMobile: true, reducedMotion: 'reduce' }) });
  const copier = copiers.get(browser);
  const check = async () => {
    const other = await copier.page;
    await other.setViewportSize(isOnTv ? page.viewportSize() : NARROWEST);
    await other.setContent(html);
    const cut = await other.evaluate(findCutWords, VOCABULARY);
    if (cut.length > 0 && process.env.PARLOR_PICTURES)
      await other.screenshot({
        path: `${process.env.PARLOR_PICTURES}/cut-${cut[0].slice(10, 40).replace(/\P{L}+/gu, '-')}.png`,
      });
    return cut;
  };
  return (copier.latest = Promise.allSettled([copier.latest]).then(check));
}
