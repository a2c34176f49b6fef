import { addBots, button, expect, fromMenu, host, join, start, test } from './support/fixtures';
import { heard, listen } from './support/ears';
import { discard, draw, hand, playUntil } from './support/level10';
import { Link } from './support/link';

async function myTurnAgainstABot(parlor, page) {
  await parlor.start();
  await host(page, parlor.url, 'Ana');
  await addBots(page, 1);
  await start(page);
  await playUntil([page], (step) => step === 'draw');
}

for (const way of ['up', 'down']) {
  test(`a double tap draws one card when the link stalls going ${way} and is then cut`, async ({
    parlor,
    phone,
  }) => {
    const ana = await phone();
    const wire = await Link.of(ana);
    await myTurnAgainstABot(parlor, ana);

    wire.stall(way);
    await button(ana, 'Draw').tap();
    await button(ana, 'Draw').tap();
    await expect.poll(() => wire.acts).toEqual(['draw']);

    await wire.cut();
    await expect(ana.getByText('Connection lost')).toBeVisible();
    wire.mend();

    await expect(hand(ana)).toHaveCount(11);
    await expect(ana.getByText('Connection lost')).toBeHidden();
    await expect(ana.getByRole('alert')).toBeHidden();
  });
}

test('a player who was offline when the code was replaced is brought back', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, mei] = [await phone(), await phone()];
  const wire = await Link.of(mei);
  const link = await host(ana, parlor.url, 'Ana');
  await join(mei, link, 'Mei');

  await wire.cut();
  await fromMenu(ana, 'Get a new code');
  await button(ana, 'Replace it').tap();
  await expect(ana).not.toHaveURL(link);
  wire.mend();
  await expect(mei).toHaveURL(ana.url());
});

test('a phone that wakes with a dead socket says so at once, and catches up', async ({
  parlor,
  phone,
}) => {
  const ana = await phone();
  const wire = await Link.of(ana);
  await ana.clock.install();
  await myTurnAgainstABot(parlor, ana);

  // While the phone sleeps no timer runs, and the socket dies without a word.
  await ana.clock.pauseAt(await ana.evaluate(() => Date.now() + 1000));
  wire.stall('down');
  await button(ana, 'Draw').tap();
  await ana.clock.setSystemTime(Date.now() + 600_000);
  await expect(ana.getByText('Connection lost')).toBeHidden();

  await ana.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(ana.getByText('Connection lost')).toBeVisible();
  wire.mend();
  await ana.clock.resume();
  await expect(hand(ana)).toHaveCount(11);
});

test('my turn brings a sound and a new title; the Join tap unlocked it, and mute stops it', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, mei] = [await phone(), await phone({ isHeard: true })];
  await mei.addInitScript(listen);
  await join(mei, await host(ana, parlor.url, 'Ana'), 'Mei');
  await start(ana);

  await playUntil([ana, mei], (step, page) => page === mei);
  await expect(mei).toHaveTitle('● Your turn · Level 10');
  await expect(ana).toHaveTitle('Level 10 · Parlor');
  expect((await heard(mei)).notes).toEqual(expect.arrayContaining(['sine 659', 'sine 988']));

  await fromMenu(mei, 'Turn sound off');
  await button(mei, 'Close').tap();
  const before = await heard(mei);
  await draw(mei);
  await discard(mei);
  await playUntil([ana, mei], (step, page) => page === ana);
  await playUntil([ana, mei], (step, page) => page === mei);
  expect(await heard(mei)).toEqual(before);
});

test('a player whose sockets are blocked, while requests get through, is told why', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await phone();
  const wire = await Link.of(ana);
  await host(ana, parlor.url, 'Ana');
  await wire.cutSockets();
  await expect(ana.getByText('a proxy or firewall is blocking WebSockets')).toBeVisible();
  wire.mend();
  await expect(ana.getByText('blocking WebSockets')).toBeHidden();
});
