import { button, expect } from './fixtures';

export const DESCRIPTION =
  'We are three people who run a small bakery by the harbour, and we argue about money and the opening hours.';

export const group = (page, name) => page.getByRole('group', { name, exact: true });
export const like = (page, name) => page.getByRole('button', { name });

/** Opens the Create sheet from the home page, giving a name if one is asked for. */
export async function openCreate(page, url, mode, name) {
  await page.goto(url);
  await page.getByRole('heading', { name: 'Scenarios', exact: true }).tap();
  await button(page, mode).tap();
  await button(page, 'Create').tap();
  if (name) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Next').tap();
  }
  await expect(group(page, 'Content')).toBeVisible();
}

/** Returns the link that the lobby or the team's page shows. */
export async function linkOn(page) {
  await expect(page.locator('.link')).toBeVisible();
  return page.locator('.link').innerText();
}

/** Picks option `first`, then a runner-up, and expects everyone to have picked A. */
export async function decide(page, first, reason) {
  await group(page, 'Your first choice').getByRole('button').nth(first).tap();
  await group(page, 'Your runner-up').getByRole('button').first().tap();
  await expect(button(page, 'Rethink')).toBeVisible();
  for (const read of await page.getByRole('group', { name: /^Your read of/ }).all()) {
    await like(read, /^A: /).tap();
    await expect(button(read, 'Hunch')).toBeVisible();
  }
  if (reason) await page.getByLabel(/^Why did you choose it/).fill(reason);
  await button(page, 'Lock in').tap();
}

export async function allTap(pages, name) {
  for (const page of pages) await like(page, name).tap();
}

/** From Reveal to the end of Result, with everyone standing. */
export async function finishRound(pages) {
  await allTap(pages, 'Ready to discuss');
  await allTap(pages.slice(0, Math.floor(pages.length / 2) + 1), 'Ready to decide');
  await allTap(pages, /^Stand/);
  await allTap(pages, /^Ready (to go on|for the scores)/);
}

export async function playRound(pages) {
  for (const page of pages) await decide(page, 0);
  await finishRound(pages);
}
