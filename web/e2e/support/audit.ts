/** Runs axe on whatever has not been on screen before, and tries it with longer words, so every test also checks the screens that it visits. */
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from '@playwright/test';
import { cutWords } from './longer';

/** Svelte gives each component's styles a class of their own. */
function partsShown() {
  const classes = [...document.querySelectorAll('[class*=svelte-]')].flatMap((element) => [
    ...element.classList,
  ]);
  const sheets = [...document.querySelectorAll('dialog')].map(
    (sheet) => sheet.querySelector('.body > *')?.className + sheet.ariaLabel.split(' ').at(-1),
  );
  const theme = document.documentElement.className;
  const parts = [...classes.filter((name) => name.startsWith('svelte-')), ...sheets, theme];
  return parts.map((part) => `${document.documentElement.lang} ${part}`);
}

/** The rules that find lesser faults are not run, since they take as long. */
async function runAxe() {
  // Something that is fading in has too little contrast.
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const { axe } = window;
  const lesser = axe._audit.rules.filter(({ impact }) => ['minor', 'moderate'].includes(impact));
  const { violations } = await axe.run({
    resultTypes: ['violations'],
    rules: Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }])),
  });
  return violations;
}

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

const faults = [];

export async function audit(page) {
  if (/^about:|\/healthz$/.test(page.url())) return;
  const parts = await page.evaluate(partsShown).catch(() => []);
  // In a file, so that the workers share it. Each run starts with an empty folder.
  const list = join(test.info().project.outputDir, 'audited.txt');
  mkdirSync(dirname(list), { recursive: true });
  const audited = new Set(readFileSync(list, { encoding: 'utf8', flag: 'a+' }).split('\n'));
  const fresh = new Set(parts.filter((part) => !audited.has(part)));
  if (fresh.size === 0) return;
  appendFileSync(list, `${[...fresh].join('\n')}\n`);
  faults.push(...(await seriousFaults(page)), ...(await cutWords(page)));
}

export async function seriousFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE}; undefined`);
  const violations = await page.evaluate(runAxe);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`),
    );
}

/** What has been found since this was last called. */
export const takeFaults = () => faults.splice(0);

let isHooked = false;

/** Playwright has no hook for actions, so this wraps the method that every locator shares. */
export function auditBeforeTaps(page) {
  if (isHooked) return;
  isHooked = true;
  const locators = Object.getPrototypeOf(page.locator('main'));
  const { tap } = locators;
  locators.tap = async function (options) {
    await audit(this.page());
    return tap.call(this, options);
  };
}
