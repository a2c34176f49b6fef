/** A screen never says what did not happen, or leaves someone stuck. */
import { playCard } from './support/conversation';
import { button, expect, fromMenu, start, test, TV } from './support/fixtures';
import {
  begin,
  call,
  codeOf,
  finishMatch,
  LINKED,
  party,
  person,
  say,
  UNLIMITED,
} from './support/party';
import { playUntil } from './support/uno';

async function leave(page, warning) {
  await fromMenu(page, 'Leave the table');
  await expect(page.getByRole('dialog')).toContainText(warning);
  await button(page, 'Leave').tap();
}

test('a host pauses and leaves; the others are told who is host, and the last one is warned', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben, cy] = await party(parlor, phone, 'uno', ['Ana', 'Ben', 'Cy']);
  await button(ana, 'Add a bot').tap();
  await start(ana);
  await say(ana, 'Back soon');
  await playUntil([ana, ben, cy], (seen, page) => seen.myTurn && page === cy);
  await button(cy, 'Table talk, with new messages').tap();
  await expect(cy.getByRole('dialog')).toContainText('It is your turn');
  await button(cy, 'Play').tap();

  await fromMenu(ana, 'Pause the game');
  await expect(cy.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(cy.getByText('Your turn')).toBeHidden();
  await Promise.all([
    ben.getByText('You are now the host.').waitFor(),
    cy.getByText(/Ben.? is now the host/).waitFor(),
    cy.getByText(/Ana.? has left/).waitFor(),
    leave(ana, 'You cannot come back to this match'),
  ]);
  await expect(ben.getByText(/^The game is paused$/)).toBeVisible();
  await expect(cy.getByText(/Ben.? can resume it/)).toBeVisible();

  await leave(cy, 'You cannot come back');
  await expect(ben.getByText('Left', { exact: true })).toHaveCount(2);
  await leave(ben, 'You are its last regular, so the table is deleted');
});

test('when a partner leaves, the bot that takes over is not credited with their move or their words', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben] = await party(parlor, phone, 'conversation', ['Ana', 'Ben']);
  await say(ben, 'Good luck');
  await begin(ana);
  for (const page of [ana, ben]) {
    await button(page, 'Bruna').tap();
    await button(page, 'Take this deck').tap();
  }
  const prompt = ana.locator('.prompt');
  await playCard(ana);
  await playCard(ben);
  await expect(prompt).toContainText(/Ben.? played/);
  await Promise.all([
    ana.getByText(/Ben.? has left\. Pip, a bot, takes over/).waitFor(),
    leave(ben, 'a bot takes over'),
  ]);
  await expect(prompt).not.toContainText('played');
  await ana.getByRole('button', { name: /^Table talk/ }).tap();
  await expect(ana.getByRole('log')).toHaveText(/^\s*Ben\s*Good luck\s*$/);
});

test('Replay stays at the table, counts only what it shows, and gives way to the next match', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana, ben, cy] = await party(parlor, phone, 'level10', ['Ana', 'Ben', 'Cy'], {
    levels: [1, 2, 3],
  });
  await start(ana);
  await expect(ana.getByText('Deal sealed')).toBeHidden();
  await leave(cy, 'You cannot come back');
  await finishMatch([ana, ben]);
  await ben.getByRole('button', { name: /^See who won/ }).tap();
  await ana.getByRole('button', { name: /^See who won/ }).tap();
  await button(ben, 'Replay').tap();
  await button(ben, 'Next step').tap();
  await expect(ben.getByRole('listitem').filter({ hasText: 'Cy' })).toContainText('Left');

  await ben.route('**/api/matches/**', (route) => route.abort());
  await ben.getByRole('slider').press('End');
  await expect(ben.getByRole('alert')).toBeVisible();
  await expect(ben.getByText(/^1 of \d{3,}$/)).toBeVisible();

  await button(ana, 'Play again').tap();
  await expect(ben.getByRole('group', { name: 'Your hand' })).toBeVisible();
  await expect(ben.getByRole('slider')).toBeHidden();
  await expect(ana.getByText('Away')).toBeHidden();
});

test('chat that came while offline is unread, and someone removed stays out until let back in', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben] = await party(parlor, phone, 'uno', ['Ana', 'Ben'], {}, LINKED);
  await ben.link.cut();
  await say(ana, 'Where are you?');
  ben.link.mend();
  await button(ben, 'Table talk, with new messages').tap();
  await button(ben, 'Close').tap();
  await ben.reload();
  await expect(ben.getByText('Table code')).toBeVisible();
  await expect(button(ben, 'Table talk')).toBeVisible();

  await button(ana, 'Options for Ben').tap();
  await button(ana, 'Remove for good').tap();
  await button(ana, 'Remove').tap();
  await expect(ben.getByRole('alert')).toContainText('You have been removed');
  await ben.reload();
  await expect(ben.getByRole('alert')).toContainText('Only its host can let you back in');
  await button(ana, 'Let Ben back in').tap();
  await expect(button(ana, 'Let Ben back in')).toBeHidden();
  await ben.reload();
  await button(ben, 'Join').tap();
  await expect(ben.getByText('Table code')).toBeVisible();
});

test('a spectator asks for a seat, corrects the request, and is told when it lapses', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben, cy] = await party(parlor, phone, 'uno', ['Ana', 'Ben', 'Cy'], {}, LINKED);
  await start(ana);
  await Promise.all([ben.link.cut(), cy.link.cut()]);
  const dee = await person(parlor, phone, 'Dee');
  await dee.goto(ana.url());
  await button(dee, 'Join').tap();
  await fromMenu(dee, 'I had a seat here');
  const request = ana.getByText(/back, on another browser/);

  await button(dee, 'Ben').tap();
  await expect(request).toContainText('Ben');
  await button(dee, 'Cancel, or pick another seat').tap();
  await expect(request).toBeHidden();
  await button(dee, 'Cy').tap();
  await expect(request).toContainText('Cy');

  cy.link.mend();
  await expect(dee.getByText('Your request has lapsed')).toBeVisible();
  await cy.link.cut();
  await expect(button(dee, 'Cy')).toBeVisible();
  await expect(request).toBeHidden();

  await button(dee, 'Cy').tap();
  await button(ana, 'Other answers').tap();
  await button(ana, 'Give them the seat').tap();
  await expect(dee.getByRole('dialog')).toBeHidden();
  await expect(dee.getByRole('group', { name: 'Your hand' })).toBeVisible();
});

test('a TV that finds the table locked comes in by itself after the unlock', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana] = await party(parlor, phone, 'uno', ['Ana']);
  await fromMenu(ana, 'Lock the table');
  const tv = await phone(TV);
  await expect(ana.getByText('Unlock the table')).toBeVisible();
  await tv.goto(`${parlor.url}/watch/${codeOf(ana)}`);
  await expect(tv.getByText(/locked/)).toBeVisible();
  await ana.getByRole('button', { name: 'Unlock the table' }).tap();
  await expect(tv.getByText('Waiting for Ana to start')).toBeVisible();
});

test('Nudge is not offered to a second player while the first one’s still counts, even after a reload', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const pages = await party(parlor, phone, 'uno', ['Ana', 'Ben', 'Cy']);
  await start(pages[0]);
  const awaited = await playUntil(pages, (seen) => seen.myTurn);
  const [first, second] = pages.filter((page) => page !== awaited);
  const nudge = (page) => page.getByRole('button', { name: /^Nudge/ });
  await expect(nudge(second)).toBeVisible();
  await nudge(first).tap();
  await expect(nudge(second)).toBeHidden();

  await second.reload();
  await second.getByRole('group', { name: 'Your hand' }).waitFor();
  // A page offers it 8 seconds into someone's turn, and a nudge counts for 30.
  await second.waitForTimeout(9000);
  expect(await nudge(second).count()).toBe(0);
});

test('a Scenarios game says why it ended early, and a team’s page keeps up', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana, ben] = await party(parlor, phone, 'scenarios', ['Ana', 'Ben']);
  await begin(ana);
  await ben.getByRole('article').waitFor();
  await leave(ben, 'you can join again with the link');
  await expect(ana.getByText(/The game ended early, because .?Ben.? left/)).toBeVisible();

  const team = await call(ana, 'teams', { name: 'Us' });
  const { code } = await call(ana, 'tables', {
    game: 'scenarios',
    settings: { mode: 'campaign', pace: 'relaxed' },
  });
  await ana.goto(`${parlor.url}/teams/${team.id}`);
  await expect(ana.getByText('Not started')).toBeVisible();
  await call(ben, `invitations/${team.invitation}`, {});
  await expect(ana.getByRole('list', { name: 'Members' })).toContainText('Ben');

  await call(ben, `tables/${code}/seats`, {});
  for (const page of [ana, ben]) await page.goto(`${parlor.url}/join/${code}`);
  await begin(ana);
  await expect(button(ben, 'Ready to begin')).toBeVisible();
  await leave(ben, 'you can join again with the link');
});

test('the last screen’s invitation does not outlive the team’s link', async ({ parlor, phone }) => {
  await parlor.start(UNLIMITED);
  const [ana, ben] = await party(parlor, phone, 'scenarios', ['Ana', 'Ben'], { rounds: 1 });
  await begin(ana);
  await finishMatch([ana, ben]);
  await button(ana, 'Form a team').tap();
  await ana.getByLabel('The team’s name').fill('Us');
  await button(ana, 'Form the team').tap();
  await expect(ana.getByText('Everyone here has been invited to Us.')).toBeVisible();
  await expect(ana.getByText('It counts for the team Us.')).toBeVisible();
  await expect(button(ben, 'Join the team Us')).toBeVisible();

  const { teams } = await call(ana, 'profile', undefined, 'GET');
  await call(ana, `teams/${teams[0].id}`, { new_invitation: true }, 'PATCH');
  await expect(button(ben, 'Join the team Us')).toBeHidden();
  await expect(ana.getByText('has been invited')).toBeHidden();
  await button(ana, 'Invite these players to the team').tap();
  await button(ben, 'Join the team Us').tap();
  await expect(button(ben, 'Team insight')).toBeVisible();
});

test('someone who missed the end of a lost co-op is told that nobody won', async ({
  parlor,
  phone,
}) => {
  // With this seed, the first card in each hand loses all three conversations.
  await parlor.start({ ...UNLIMITED, seed: 2 });
  const [ana, ben] = await party(parlor, phone, 'conversation', ['Ana', 'Ben'], {}, LINKED);
  await begin(ana);
  await button(ben, 'Bruna').waitFor();
  await ben.link.cut();
  const otherTab = await ben.context().newPage();
  await otherTab.goto(parlor.url);
  await finishMatch([ana, otherTab]);
  await button(ana, 'Continue').tap();
  await button(ana, 'Play again').tap();
  await button(ana, 'Deal them in too').tap();
  await button(ana, 'Bruna').waitFor();
  ben.link.mend();
  await expect(ben.getByRole('dialog')).toContainText('Nobody won.');
  await expect(ben.getByRole('dialog').getByRole('listitem')).toHaveCount(0);
});
