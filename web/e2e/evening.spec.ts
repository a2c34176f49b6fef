import { addBots, button, expect, host, join, setRules, start, test } from './support/fixtures';
import { cardNames, playUntil, wanted } from './support/level10';
import { finishMatch, UNLIMITED } from './support/party';

test('two people and a bot play from the link to the final scores, through every mishap', async ({
  parlor,
  phone,
}) => {
  await parlor.start({ ...UNLIMITED, seed: 3 });
  const [ana, mei] = [await phone({ reducedMotion: 'no-preference' }), await phone()];
  const link = await host(ana, parlor.url, 'Ana');
  expect(await ana.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await join(mei, link, 'Mei');
  await addBots(ana, 1);
  await setRules(ana, 'First 3', 'Level 3');
  await expect(mei.getByText('Levels 1, 2')).toBeVisible();
  await start(ana);

  const made = new Set();
  const until = (pages, step, who) =>
    playUntil(pages, (next, page) => made.add(next) && next === step && page === who);

  await test.step('Mei reloads in the middle of her turn', async () => {
    await until([ana, mei], 'discard', mei);
    const cards = await cardNames(mei);
    await mei.reload();
    await expect.poll(() => cardNames(mei)).toEqual(cards);
    expect(cards).toHaveLength(11);
  });

  const secondTab = await ana.context().newPage();
  await test.step('Ana plays a turn in a second tab, and the first keeps up', async () => {
    await secondTab.goto(link);
    await until([secondTab, mei], 'draw', secondTab);
    await until([secondTab, mei], 'discard', mei);
    await expect.poll(() => cardNames(ana)).toEqual(await cardNames(secondTab));
    await secondTab.close();
  });

  await test.step('the server is killed and started again', async () => {
    await until([ana, mei], 'discard', ana);
    await expect(mei.getByText('Has drawn.')).toBeVisible();
    const tables = () => Promise.all([ana, mei].map((page) => page.locator('main').ariaSnapshot()));
    const before = await tables();
    await parlor.kill();
    await expect(ana.getByText('Connection lost')).toBeVisible();
    await parlor.start();
    // The card that Ana drew was told to her once, so only that line may differ.
    const board = (snapshots) => snapshots.map((text) => text.replace(/You drew a .*/, ''));
    await expect.poll(async () => board(await tables())).toEqual(board(before));
  });

  const EVERY_STEP = ['draw', 'lay down', 'hit', 'discard', 'scores', 'ready'];
  await playUntil([ana, mei], (next) => {
    const hasMadeAll = EVERY_STEP.every((step) => made.has(step));
    made.add(next);
    return hasMadeAll;
  });
  await finishMatch([ana, mei]);
  for (const page of [ana, mei]) await expect(button(page, 'See who won')).toBeVisible();
  await until([ana, mei], 'over', ana);
  await until([mei], 'over', mei);
  expect(made).toEqual(new Set([...EVERY_STEP, 'over']));
  const standings = (page) => page.getByRole('list', { name: 'Standings' }).innerText();
  expect(await standings(ana)).toContain('finished');
  // A bot's reaction shows for a moment.
  await expect(async () => expect(await standings(mei)).toEqual(await standings(ana))).toPass({
    timeout: 20_000,
  });
  await expect(ana.getByRole('heading', { name: /wins?!/ })).toBeVisible();

  await button(ana, 'Play again').tap();
  await expect(mei.getByText('Round 1', { exact: true })).toBeVisible();
  await expect.poll(async () => [await wanted(ana), await wanted(mei)]).toContain('draw');
});
