import jsQR from 'jsqr';
import { addBots, button, expect, fromMenu, host, join, start, test } from './support/fixtures';
import { pixelsOf } from './support/pixels';

/** Reads the lobby's QR code from its pixels. */
async function scan(page) {
  const { pixels, width, height } = await pixelsOf(page.getByRole('img', { name: /QR code/ }));
  return jsQR(pixels, width, height)?.data;
}

test(
  'a host on this computer hands out an address that phones can open',
  { tag: '@pixels' },
  async ({ parlor, phone }) => {
    await parlor.start({ flags: ['--public-url', 'http://parlor.test:8080'] });
    const iphone = await phone({
      userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)',
      deviceScaleFactor: 2,
    });
    await iphone.addInitScript(
      () => (navigator.share = async (data) => void (window.shared = data)),
    );
    const link = await host(iphone, `http://127.0.0.1:${parlor.port}`, 'Ana');

    expect(link).toMatch(/^http:\/\/parlor\.test:8080\/join\/\w{6}$/);
    expect(await scan(iphone)).toBe(link);
    const text = await iphone.getByRole('link', { name: 'Text' }).getAttribute('href');
    expect(decodeURIComponent(text)).toBe(`sms:&body=Come and play Level 10 with me: ${link}`);
    await button(iphone, 'Share').tap();
    expect(await iphone.evaluate(() => window.shared.url)).toBe(link);
  },
);

test('the link can be copied over plain http, and pasted as a code', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana, jo] = [await phone(), await phone()];
  await host(ana, parlor.url, 'Ana');
  await button(ana, 'Copy link').tap();
  await expect(button(ana, 'Copied')).toBeVisible();

  await jo.goto(parlor.url);
  await button(jo, 'Join with code').tap();
  await jo.getByRole('textbox').fill('K7M 4XP');
  await button(jo, 'Join').tap();
  await expect(jo.getByRole('alert')).toContainText('No table has that code');
  await jo.getByRole('textbox').clear();
  await jo.keyboard.press('ControlOrMeta+V');
  await button(jo, 'Join').tap();
  await expect(jo.getByText('Ana invites you to play Level 10')).toBeVisible();
});

test('names show as typed, and a bad one is explained wherever the page has scrolled', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [zoe, guest] = [await phone(), await phone({ viewport: { width: 360, height: 480 } })];
  const link = await host(zoe, parlor.url, '<b>Zoë</b>');
  await guest.goto(link);
  for (const [name, sentence] of [
    [' ', 'Type a name'],
    ['x'.repeat(25), 'up to 24 characters'],
  ]) {
    await guest.getByLabel('Your name').fill(name);
    await guest.getByText('At the table').scrollIntoViewIfNeeded();
    await button(guest, 'Join').tap();
    await expect(guest.getByRole('alert')).toContainText(sentence);
    await expect(guest.getByRole('alert')).toBeInViewport({ ratio: 1 });
  }
  await join(guest, link, '李 雷 👩🏽‍🚀');
  await expect(zoe.getByRole('list', { name: 'Players' }).locator('bdi')).toHaveText([
    '<b>Zoë</b>',
    '李 雷 👩🏽‍🚀',
  ]);
});

test('the host replaces the code, removes a guest and closes; Your tables finds the table', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, jo, mei] = [await phone(), await phone(), await phone()];
  const link = await host(ana, parlor.url, 'Ana');
  await join(jo, link, 'Jo');
  await join(mei, link, 'Mei');
  await fromMenu(mei, 'Home');
  await expect(ana.getByRole('listitem').filter({ hasText: 'Mei' })).toContainText('Away');

  await fromMenu(ana, 'Get a new code');
  await button(ana, 'Replace it').tap();
  await expect(jo).not.toHaveURL(link);
  await mei.goto(link);
  await expect(mei.getByRole('alert')).toContainText('No table has that code');
  await mei.getByRole('region', { name: 'Your tables' }).getByRole('button').tap();
  await expect(mei).toHaveURL(jo.url());

  await button(ana, 'Options for Jo').tap();
  await button(ana, 'Remove for good').tap();
  await button(ana, 'Remove').tap();
  await expect(jo.getByRole('alert')).toContainText('You have been removed');
  await fromMenu(ana, 'Leave the table');
  await button(ana, 'Leave').tap();
  await expect(button(ana, 'Create')).toBeVisible();
  await fromMenu(mei, 'Delete the table');
  await button(mei, 'Delete it').tap();
  await expect(mei.getByRole('alert')).toContainText('deleted this table');
});

test('a latecomer watches, and is dealt into the next match', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana, late] = [await phone(), await phone()];
  const link = await host(ana, parlor.url, 'Ana');
  await addBots(ana, 1);
  await start(ana);

  await late.goto(link);
  await expect(late.getByText('A match is under way')).toBeVisible();
  await late.getByLabel('Your name').fill('Omar');
  await button(late, 'Join').tap();
  await expect(late.getByText('You are watching')).toBeVisible();

  await fromMenu(ana, 'Players and invitation');
  await button(ana, 'Remove Pip').tap();
  await button(ana, 'Remove').tap();
  await button(ana, 'Close').tap();
  await expect(late.getByText('can deal another')).toBeVisible();
  await button(ana, 'Play again').tap();
  await expect(late.getByRole('group', { name: 'Your hand' })).toBeVisible();
});
