/** Visits the screens that no other test does, so that they are audited too. */
import { audit } from './support/audit';
import { openTable, playBySocket } from './support/autopilot';
import { playUntil, swap } from './support/conversation';
import { addBots, button, expect, fromMenu, host, join, start, test } from './support/fixtures';
import { call, UNLIMITED } from './support/party';

test('every guide, menu item and page away from a table opens', async ({ parlor, phone }) => {
  await parlor.start();
  const ana = await phone();
  await host(ana, parlor.url, 'Ana', 'Uno Flip');
  await addBots(ana, 3);
  await ana.getByRole('button', { name: /^House rules/ }).tap();
  await ana.getByRole('button', { name: /^Official/ }).tap();
  await button(ana, 'Done').tap();
  await start(ana);
  for (const item of [
    'House rules',
    'Timers',
    'Players',
    'Notifications',
    'Carry',
    'Change your',
    'Leave this',
    'Leave the',
    'Delete the',
  ]) {
    await fromMenu(ana, item);
    await expect(ana.getByRole('dialog', { name: 'Menu' })).toBeHidden();
    await button(ana, 'Close').tap();
  }

  await ana.goto(parlor.url);
  for (const game of ['Level 10', 'Uno', 'Uno Flip', 'Conversation', 'Scenarios']) {
    await ana.getByRole('heading', { name: game, exact: true }).tap();
    await button(ana, `How to play ${game}`).tap();
    await expect(ana.getByRole('dialog').getByRole('heading', { level: 3 }).first()).toBeVisible();
    await button(ana, 'Close').tap();
  }
  for (const path of ['devices', 'me', 'me/context', 'history']) {
    await ana.goto(`${parlor.url}/${path}`);
    await button(ana, 'Back').waitFor();
    await audit(ana);
  }
});

test('a whole Journey ends at the Fair, and its ending outlasts beginning again', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const ana = await phone();
  await ana.goto(parlor.url);
  const code = await ana.evaluate(openTable, ['conversation', { mode: 'journey' }]);
  await ana.goto(`${parlor.url}/join/${code}`);
  await ana.evaluate(playBySocket, code);
  while (await ana.evaluate(() => window.advance())) await audit(ana);
  await expect(ana.getByText('The Lantern Fair').first()).toBeVisible();
  const ending = await ana.getByRole('heading', { level: 1 }).innerText();
  await button(ana, 'Begin again').tap();
  await button(ana, 'Begin it').tap();
  await playUntil([ana], /adds a Discord/);
  await expect(ana.getByText(/is an Accord/)).toBeVisible();
  await playUntil([ana], /Borrow a phrase/);
  await expect(
    ana.getByRole('list', { name: 'Their symbols' }).getByRole('listitem').first(),
  ).toBeVisible();
  await swap(ana);
  await expect(ana.getByText(/after trip 4\..*good talks make a guest/)).toBeVisible();
  await button(ana, 'Read your endings again').tap();
  await expect(ana.getByRole('dialog')).toContainText(ending);
});

test('a team that has played a Campaign gets its figures', async ({ parlor, phone }) => {
  await parlor.start(UNLIMITED);
  const [ana, ben] = [await phone(), await phone()];

  await ana.goto(parlor.url);
  await call(ana, 'profile', { name: 'Ana' });
  const team = await call(ana, 'teams', { name: 'Us' });
  const code = await ana.evaluate(openTable, ['scenarios', { mode: 'campaign', pace: 'relaxed' }]);
  await join(ben, `${parlor.url}/join/${code}`, 'Ben');
  await call(ben, `invitations/${team.invitation}`, {});
  await ana.goto(ben.url());
  await button(ana, 'Start with 2 players').tap();
  await Promise.all(
    [ana, ben].map(async (page) => {
      await page.evaluate(playBySocket, code);
      while (await page.evaluate(() => window.advance())) if (page === ana) await audit(page);
    }),
  );
  await button(ana, 'Team insight').tap();
  await expect(ana.getByText(/\d\d rounds with at least two members/)).toBeVisible();
  await audit(ana);
  await ana.goto(`${parlor.url}/teams/${team.id}`);
  await expect(ana.getByText('Finished', { exact: true })).toBeVisible();
  await ana.goto(`${parlor.url}/me`);
  await expect(ana.getByText(/\d%/).first()).toBeVisible();
});
