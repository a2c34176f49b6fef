import { execFileSync } from 'node:child_process';
import { button, expect, fromMenu, gather, linkFrom, start, test, TV } from './support/fixtures';
import { finishMatch, party, UNLIMITED } from './support/party';
import { binary } from './support/server';
import { look } from './support/uno';

test('a TV shows the table and its reactions, with no hand and no chat, and the invitation only if the host wants', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben] = await gather(parlor.url, phone, 'Uno', ['Ana', 'Ben']);
  const link = await linkFrom(ana, 'Show on a TV');
  const tv = await phone(TV);
  // Not even the host's own cookie puts a hand on it.
  await tv.context().addCookies(await ana.context().cookies());
  await tv.goto(link);
  await expect(tv.getByText('Waiting for Ana to start')).toBeVisible();
  await start(ana);
  await expect(tv.getByRole('group', { name: 'The table' })).toContainText(/Ben\s*· \d/);
  await expect(tv.getByRole('group', { name: 'Your hand' })).toHaveCount(0);

  await button(ben, 'Table talk').tap();
  await ben.getByLabel('Message').fill('<img src=x> psst');
  await button(ben, 'Send').tap();
  await expect(ben.getByRole('log')).toContainText('psst');
  await Promise.all([tv.getByText('Ben: Ha!').waitFor(), button(ben, 'Ha!').tap()]);
  await expect(tv.locator('body')).not.toContainText('psst');
  await button(ana, 'Table talk, with new messages').tap();
  await expect(ana.getByRole('log')).toContainText('<img src=x> psst');
  await button(ana, 'Close').tap();

  const invitation = tv.getByRole('img', { name: 'QR code of the invitation' });
  await expect(invitation).toHaveCount(0);
  await fromMenu(ana, 'Show on a TV');
  await button(ana, 'Shown').tap();
  await expect(invitation).toBeVisible();
});

test('a finished match is tallied, listed, replayed step by step, and checked from its file', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const pages = await party(parlor, phone, 'uno', ['Ana', 'Ben']);
  const [ana] = pages;
  await start(ana);
  const dealt = await ana
    .locator('.hand .card')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  await fromMenu(ana, 'Check the deal');
  await expect(ana.getByRole('definition')).toHaveCount(2);
  const [commitment, secret] = await ana.getByRole('definition').allInnerTexts();
  expect(secret).toBe('Secret until the match ends');
  await button(ana, 'Close').tap();
  await finishMatch(pages);
  await button(ana, 'See who won').tap();
  await expect(ana.getByText(/^Wins after 1 game here\s*(Ana|Ben)\s1$/)).toBeVisible();
  const winner = await ana.getByRole('heading', { level: 1 }).innerText();

  await fromMenu(ana, 'Home');
  await ana.getByRole('button', { name: /^History/ }).tap();
  await ana.getByRole('button', { name: /^Uno With Ben/ }).tap();
  await expect(ana.getByText(/^0 of \d+$/)).toBeVisible();
  const held = () =>
    ana.locator('.hand .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  expect(await held()).toEqual(dealt);
  await button(ana, 'Next step').tap();
  await expect.poll(async () => (await look(ana)).text).toMatch(/ (played|drew) /);
  await ana.getByRole('slider').press('End');
  await expect(ana.getByRole('heading', { level: 1 })).toHaveText(winner);
  await ana.getByRole('slider').press('Home');
  await expect.poll(held).toEqual(dealt);

  await button(ana, 'Check the deal').tap();
  const [download] = await Promise.all([
    ana.waitForEvent('download'),
    ana.getByText('Download the match').tap(),
  ]);
  const said = execFileSync(binary, ['replay', await download.path(), '--commitment', commitment]);
  expect(said.toString()).toMatch(/^Uno: all \d+ entries follow the rules/);
});
