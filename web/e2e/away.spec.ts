import { button, expect, fromMenu, linkFrom, start, test } from './support/fixtures';
import { cardNames, draw, playUntil } from './support/level10';
import { party } from './support/party';

const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)' };

/** Level 10, with Ben on turn. */
async function bensTurn(parlor, phone) {
  await parlor.start();
  const [ana, ben] = await party(parlor, phone, 'level10', ['Ana', 'Ben']);
  await start(ana);
  await playUntil([ana, ben], (step, page) => page === ben);
  return [ana, ben];
}

test('a player drops on their turn, a stand-in plays, and they take the seat back on another device', async ({
  parlor,
  phone,
}) => {
  const [ana, ben] = await bensTurn(parlor, phone);
  const link = await linkFrom(ben, 'Carry my seat');
  await button(ana, 'Nudge Ben').tap();
  await expect(ben.getByText('Ana nudged you')).toBeVisible();
  await expect(button(ana, 'Nudge Ben')).toHaveCount(0);
  await ben.goto('about:blank');
  await expect(ana.getByText('Ben is away')).toBeVisible();
  await expect(ana.getByRole('heading', { name: 'Your turn' })).toBeVisible({ timeout: 60_000 });
  await expect(ana.getByRole('list', { name: 'Other players' })).toContainText('Stand-in');

  const iphone = await phone(IPHONE);
  await iphone.goto(link);
  await button(iphone, 'Yes, that is me').tap();
  await button(iphone, 'See what').tap();
  await expect(iphone.getByRole('dialog')).toContainText(
    /Your stand-in (drew|took) .* discarded a/,
  );
  await button(iphone, 'Got it').tap();
  await expect(ana.getByRole('list', { name: 'Other players' })).not.toContainText('Stand-in');
  await playUntil([ana, iphone], (step, page) => page === iphone);
  await draw(iphone);

  const other = await phone();
  await other.goto(link);
  await expect(other.getByRole('alert')).toContainText('This link has been used');
  await ben.goto(parlor.url);
  await ben.getByRole('button', { name: 'Devices and notifications' }).tap();
  await button(ben.getByRole('listitem').filter({ hasText: 'iOS' }), 'Sign out').tap();
  await button(ben, 'Sign it out').tap();
  await expect(iphone.getByRole('alert')).toHaveText('This device has been signed out.');
});

test('someone who lost their cookie types their name again, and is given their seat back', async ({
  parlor,
  phone,
}) => {
  const [ana, ben] = await bensTurn(parlor, phone);
  const hand = await cardNames(ben);
  await ben.context().clearCookies();
  await ben.reload();
  await ben.getByLabel('Your name').fill('ben');
  await button(ben, 'Join').tap();
  await expect(ben.getByText('Waiting for someone at the table to say yes')).toBeVisible();
  await button(ana, 'Yes').tap();
  await expect.poll(() => cardNames(ben)).toEqual(hand);
  await draw(ben);
});

test('the host pauses, and sets a timer that makes one turn', async ({ parlor, phone }) => {
  const [ana, ben] = await bensTurn(parlor, phone);
  await fromMenu(ana, 'Pause the game');
  await expect(ben.getByText('The game is paused. Ana can resume it')).toBeVisible();
  await button(ben, 'Draw').tap();
  await expect(ben.getByRole('alert')).toContainText('The game is paused.');
  await fromMenu(ana, 'Timers and help');
  await button(ana, '15 s').tap();
  await button(ana, 'Done').tap();
  await button(ana, 'Resume').tap();
  await expect(ben.getByRole('timer')).toHaveText(/^\d+ s$/);
  await expect(ben.getByText('A stand-in played for you')).toBeVisible({ timeout: 40_000 });
});
