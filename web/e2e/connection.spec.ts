import { addBots, button, expect, fromMenu, host, join, start, test } from './support/fixtures';
import { discard, draw, hand, playUntil } from './support/level10';

/** Sits between a page and the server, and can lose, hold or cut what passes. */
async function tamperWith(page) {
  const wire = {
    acts: 0,
    losesActs: false,
    holdsReplies: false,
    isDown: false,
    cut: () => undefined,
  };
  await page.routeWebSocket(/\/socket/, (socket) => {
    if (wire.isDown) return socket.close();
    const server = socket.connectToServer();
    Object.assign(wire, { losesActs: false, holdsReplies: false });
    wire.cut = () => Promise.all([socket.close(), server.close()]);
    socket.onMessage((message) => {
      const isAct = JSON.parse(message).type === 'act';
      wire.acts += Number(isAct);
      if (!(isAct && wire.losesActs)) server.send(message);
    });
    server.onMessage((message) => wire.holdsReplies || socket.send(message));
  });
  return wire;
}

async function myTurnAgainstABot(parlor, page) {
  await parlor.start();
  await host(page, parlor.url, 'Ana');
  await addBots(page, 1);
  await start(page);
  await playUntil([page], (step) => step === 'draw');
}

for (const fault of ['losesActs', 'holdsReplies']) {
  test(`a double tap draws one card when the link ${fault} and is then cut`, async ({
    parlor,
    phone,
  }) => {
    const ana = await phone();
    const wire = await tamperWith(ana);
    await myTurnAgainstABot(parlor, ana);

    wire[fault] = true;
    await button(ana, 'Draw').tap();
    await button(ana, 'Draw').tap();
    await expect.poll(() => wire.acts).toBe(1);
    wire.isDown = true;
    await wire.cut();
    await expect(ana.getByText('Connection lost')).toBeVisible();
    wire.isDown = false;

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
  const wire = await tamperWith(mei);
  const link = await host(ana, parlor.url, 'Ana');
  await join(mei, link, 'Mei');
  wire.isDown = true;
  await wire.cut();
  await fromMenu(ana, 'Get a new code');
  await button(ana, 'Replace it').tap();
  await expect(ana).not.toHaveURL(link);
  wire.isDown = false;
  await expect(mei).toHaveURL(ana.url());
});

test('a phone that wakes with a dead socket says so at once, and catches up', async ({
  parlor,
  phone,
}) => {
  const ana = await phone();
  const wire = await tamperWith(ana);
  await ana.clock.install();
  await myTurnAgainstABot(parlor, ana);

  // While the phone sleeps no timer runs, and the socket dies without a word.
  await ana.clock.pauseAt(await ana.evaluate(() => Date.now() + 1000));
  wire.holdsReplies = true;
  await button(ana, 'Draw').tap();
  await ana.clock.setSystemTime(Date.now() + 600_000);
  await expect(ana.getByText('Connection lost')).toBeHidden();

  await ana.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(ana.getByText('Connection lost')).toBeVisible();
  await ana.clock.resume();
  await expect(hand(ana)).toHaveCount(11);
});

test('my turn brings a sound and a new title; the Join tap unlocked it, and mute stops it', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, mei] = [await phone(), await phone()];
  await mei.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (...times) {
      window.notes.push(this.context.state);
      start.apply(this, times);
    };
  });
  const notes = () => mei.evaluate(() => window.notes);
  await join(mei, await host(ana, parlor.url, 'Ana'), 'Mei');
  await start(ana);

  await playUntil([ana, mei], (step, page) => page === mei);
  await expect(mei).toHaveTitle('● Your turn · Level 10');
  await expect(ana).toHaveTitle('Level 10 · Parlor');
  expect(await notes()).toEqual(['running', 'running']);

  await fromMenu(mei, 'Turn sound off');
  await button(mei, 'Close').tap();
  await draw(mei);
  await discard(mei);
  await playUntil([ana, mei], (step, page) => page === ana);
  await playUntil([ana, mei], (step, page) => page === mei);
  expect(await notes()).toHaveLength(2);
});
