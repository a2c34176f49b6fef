import { openTable } from './support/autopilot';
import { button, expect, host, test } from './support/fixtures';
import { TAGS } from './support/languages';
import { keepPicture } from './support/look';

test('from an invitation to the lobby takes under 100 KB, in any game and language', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await phone();
  await ana.goto(parlor.url);
  // Scenarios has the heaviest lobby, and Arabic the heaviest words.
  const others = ['level10', 'uno', 'conversation', 'hearts'].map((game) => [game, 'ar']);
  for (const [game, locale] of [...TAGS.map((tag) => ['scenarios', tag]), ...others]) {
    const [code, ben] = [await ana.evaluate(openTable, [game, {}]), await phone({ locale })];

    // Over plain HTTP there is no Brotli, so this is the heavier case. Headers count.
    let bytes = 0;
    const devtools = await ben.context().newCDPSession(ben);
    await devtools.send('Network.enable');
    devtools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
    devtools.on(
      'Network.webSocketFrameReceived',
      ({ response }) => (bytes += Buffer.byteLength(response.payloadData)),
    );
    await ben.goto(`${parlor.url}/join/${code}`);
    await ben.getByRole('textbox').fill('Ben');
    await ben.getByRole('textbox').press('Enter');
    await expect(ben.locator('.lobby .link')).toBeVisible();
    await ben.waitForLoadState('networkidle');
    await ben.close();
    console.log(`${game} in ${locale}: ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(20_000);
    expect.soft(bytes).toBeLessThan(100_000);
  }
});

test('a mistyped address says so, and leads home', async ({ parlor, phone }) => {
  await parlor.start();
  const page = await phone();
  await page.goto(`${parlor.url}/jion/K7M4XP`);
  await expect(page.getByRole('heading')).toHaveText('There is nothing at this address');
  await keepPicture(page, 'missing');
  await page.getByRole('link', { name: 'Go to the home page' }).tap();
  await expect(button(page, 'Join with code')).toBeVisible();
});

test('a browser that blocks cookies is told to allow them, and then gets in', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben] = [await phone(), await phone()];
  await ben.goto(await host(ana, parlor.url, 'Ana'));
  await ben.route('**/api/**', async (route) => {
    await ben.context().clearCookies();
    const reply = await route.fetch({
      url: route.request().url().replace(parlor.url, parlor.secureUrl),
      headers: {},
    });
    await route.fulfill({ status: reply.status(), json: await reply.json() });
  });
  await ben.getByLabel('Your name').fill('Ben');
  await button(ben, 'Join').tap();
  await expect(ben.getByRole('alert')).toContainText('Allow cookies for this site');
  await keepPicture(ben, 'cookies');

  await ben.unrouteAll();
  await button(ben, 'Join').tap();
  await expect(ben.getByText('Table code')).toBeVisible();
});

test('a browser that is too old is told what it needs', async ({ parlor, phone }) => {
  await parlor.start();
  const page = await phone();
  await page.goto(parlor.url);
  await expect(page.getByText('too old')).toBeHidden();
  // As Chrome 104 and Firefox 112 are: they have all that Safari 15.4 needs.
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await expect(page.getByText('This browser is too old')).toContainText('Firefox 113');
  await expect(page.getByText('This browser is too old')).toBeVisible();
  await expect(page.getByRole('main')).toHaveCount(0);
  await keepPicture(page, 'too-old');
});
