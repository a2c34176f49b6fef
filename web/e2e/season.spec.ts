import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  fromMenu,
  host,
  join,
  linkFrom,
  setRules,
  test,
  TV,
} from './support/fixtures';
import { look, NARROW } from './support/look';
import { begin, call, codeOf, finishMatch, LINKED, party, say, UNLIMITED } from './support/party';
import { like } from './support/scenarios';

const WEEK_HOURS = 7 * 24;

const connect = (code) =>
  new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/api/tables/${code}/socket`);
    (window.sockets ??= []).push(socket);
    socket.onmessage = () => resolve();
  });

const pick = (page, game) =>
  page
    .getByRole('list', { name: 'Games' })
    .getByRole('button')
    .filter({ has: page.getByRole('heading', { name: game, exact: true }) })
    .tap();

async function play(starter, pages, { cards = true } = {}) {
  await begin(starter);
  for (const page of pages) await expect(page.getByText('Table code')).toBeHidden();
  if (cards) await expect(starter.getByRole('group', { name: 'Your hand' })).toBeVisible();
  await finishMatch(pages);
  if (cards) for (const page of pages) await like(page, /^See (who won|the scores)/).tap();
}

/** Each person's wins and matches, from their own history and not from the table's results. */
async function fromHistory(people) {
  const lines = {};
  for (const [name, page] of Object.entries(people)) {
    const { matches } = await call(page, 'matches', undefined, 'GET');
    const won = matches.filter(({ outcome, seat }) => outcome.winners.includes(seat));
    lines[name] = [won.length, matches.length];
  }
  return lines;
}

const shownStandings = (page) =>
  page
    .locator('dialog tbody tr')
    .evaluateAll((rows) =>
      Object.fromEntries(
        rows.map(({ cells }) => [
          cells[0].querySelector('bdi').innerText,
          [Number(cells[1].innerText), Number(cells[2].innerText)],
        ]),
      ),
    );

test('three games with one link and a TV, and five weeks later the right standings', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana, ben, cy, tv] = [await phone(), await phone(NARROW), await phone(), await phone(TV)];
  const link = await host(ana, parlor.url, 'Ana', 'Uno');
  await join(ben, link, 'Ben');
  await join(cy, link, 'Cy');
  const tvLink = await linkFrom(ana, 'Show on a TV');
  expect(tvLink).toMatch(/\/tv\/\w{8}$/);
  await tv.goto(tvLink);
  await say(cy, 'Evening, all');
  await look(ana, 'lobby');
  const everyone = [ana, ben, cy];

  await test.step('Uno, and then what Ben suggests', async () => {
    await play(ana, everyone);
    await look(ana, 'over-host');
    await look(ben, 'over-guest');
    await button(ben, 'Suggest a game').tap();
    await pick(ben, 'Level 10');
    await look(ben, 'suggest');
    await button(ben, 'Close').tap();
    await button(ana, 'Another game').tap();
    const games = ana.getByRole('list', { name: 'Games' }).getByRole('listitem');
    await expect(games.first()).toContainText(/About an hour\s*Fits all 3 of you\s*Wanted by Ben/);
    await expect(games.nth(3)).toContainText('Seats 2, so 1 would watch');
    await look(ana, 'picker');
    await pick(ana, 'Level 10');
    for (const page of [ben, tv])
      await expect(page.getByRole('heading', { name: 'Level 10', exact: true })).toBeVisible();
    await setRules(ana, 'First 3', 'Level 3', 'Level 2');
    await play(ana, everyone);
  });

  await test.step('Scenarios, with the points on the TV', async () => {
    await button(ana, 'Another game').tap();
    await pick(ana, 'Scenarios');
    await like(ana, /^Quick Round/).tap();
    await button(ana, 'Play this').tap();
    await begin(ana);
    await expect(tv.getByRole('list', { name: 'Totals' })).toContainText('after round 3');
    await finishMatch(everyone);
    await like(ben, /^Table talk/).tap();
    await expect(ben.getByRole('log')).toContainText('Evening, all');
    await button(ben, 'Close').tap();
    await look(ben, 'over-scenarios');
  });

  await test.step('the recap, and a plan for next time', async () => {
    await fromMenu(ana, 'End the evening');
    for (const page of [ben, tv])
      await expect(page.getByRole('list', { name: 'Recap' }).getByRole('listitem')).toHaveCount(3);
    await expect(
      tv.getByText('1 game of Uno, 1 game of Level 10 and 1 game of Scenarios'),
    ).toBeVisible();
    await look(ben, 'recap');
    await look(tv, 'tv-recap');
    const [saved] = await Promise.all([
      ben.waitForEvent('download'),
      button(ben, 'Save as a picture').tap(),
    ]);
    expect(readFileSync(await saved.path()).toString('latin1', 1, 4)).toBe('PNG');
    if (process.env.PARLOR_PICTURES)
      await saved.saveAs(`${process.env.PARLOR_PICTURES}/picture.png`);

    await button(ana, 'Plan the next night').tap();
    await ana.getByLabel('Its name').fill('Friday <club>');
    await button(ana, 'Save').tap();
    await button(ana, 'Set the next game night').tap();
    await look(ana, 'table-editing');
    await button(ana, 'Set the night').tap();
    await expect(like(ana, /^Next game night/)).toContainText(/(19|7):30.*every week/);
    await look(ana, 'table');
    const [calendar] = await Promise.all([
      ana.waitForEvent('download'),
      ana.getByRole('link', { name: 'Add it to my calendar' }).tap(),
    ]);
    expect(readFileSync(await calendar.path(), 'utf8')).toContain(`URL:${link}`);
  });

  const dee = await phone(NARROW);
  await test.step('five weeks later Ana is missing, and Dee is new', async () => {
    for (const page of everyone) await page.goto(`${parlor.url}/healthz`);
    await parlor.startLater(5 * WEEK_HOURS);
    await dee.goto(link);
    await dee.getByLabel('Your name').fill('Dee');
    await look(dee, 'guarded');
    await button(dee, 'Ask to join').tap();
    await expect(dee.getByText('Waiting for someone at the table')).toBeVisible();
    await expect(dee.locator('body')).not.toContainText(/Ana|Ben|Cy|Friday/);

    await cy.goto(link);
    await expect(button(cy, 'Let in')).toBeVisible();
    await ben.goto(parlor.url);
    const listed = ben.getByRole('region', { name: 'Your tables' }).getByRole('button');
    await expect(listed).toContainText(/Friday <club>\s*There now: Cy\s*Game night/);
    await look(ben, 'home');
    await listed.tap();
    await expect(button(ben, 'Host tonight')).toBeVisible();
    await look(ben, 'returning');
    await button(ben, 'Let in').tap();
    await button(ben, 'Host tonight').tap();
    await button(ben, 'Other games').tap();
    await pick(ben, 'Level 10');
    await expect(dee.getByText('Waiting for Ben to start')).toBeVisible();
    await expect(like(dee, /^House rules/)).toContainText('Level 1');
    await expect(tv.getByRole('list', { name: 'Players' })).toHaveText(/Ben.*Cy.*Dee/s);
    await look(ben, 'lobby-later');
    await look(tv, 'tv-lobby');
    await play(ben, [ben, cy, dee]);
  });

  await test.step('the standings, and the end of the season', async () => {
    const expected = await fromHistory({ Ana: ana, Ben: ben, Cy: cy, Dee: dee });
    expect(Object.values(expected).map(([, played]) => played)).toEqual([3, 4, 4, 1]);
    await button(dee, 'Standings').tap();
    await expect.poll(() => shownStandings(dee)).toEqual(expected);
    await look(dee, 'standings');
    await button(dee, 'Tonight').tap();
    await expect
      .poll(async () => Object.keys(await shownStandings(dee)).sort())
      .toEqual(['Ben', 'Cy', 'Dee']);

    await ana.goto(link);
    await button(ana, 'Standings').tap();
    await ana.getByRole('rowheader', { name: /Ben/ }).getByRole('button').tap();
    await expect(ana.getByRole('list', { name: 'Head to head' })).toContainText('Against Cy');
    await expect(ana.getByRole('img', { name: /^From / })).toBeVisible();
    await look(ana, 'standings-wide');
    await button(ana, 'Close the season').tap();
    await button(ana, 'Close it').tap();
    await expect(tv.getByRole('heading', { name: /(wins|share) season 1/ })).toBeVisible();
    await button(ana.getByRole('dialog', { name: 'Friday <club>' }), 'Close').tap();
    await button(ana, 'Standings').tap();
    await expect(ana.getByText('No match has been finished in this time')).toBeVisible();
    await like(ana, /^Season 1: /).tap();
    await expect.poll(() => shownStandings(ana)).toEqual(expected);
    await button(ana, 'Close').tap();

    await fromMenu(ana, 'Show on a TV');
    await look(ana, 'tv-link');
    await button(ana, 'Revoke this link').tap();
    await expect(tv.getByRole('alert')).toContainText('revoked');
  });
});

test('one too many watches and plays next, on a slow link, with saved rules and the scores at hand', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const settings = { scoring: 'points', target: 300 };
  const options = { ...LINKED, ...NARROW };
  const [ana, ben, cy] = await party(parlor, phone, 'uno', ['Ana', 'Ben', 'Cy'], settings, options);
  await like(ana, /^House rules/).tap();
  await like(ana, /^Save these rules/).tap();
  await ana.getByLabel('A name for these rules').fill('Gran’s way');
  await button(ana, 'Save').tap();
  await expect(button(ana, 'Gran’s way')).toHaveAttribute('aria-pressed', 'true');
  await look(ana, 'saved-rules');
  await button(ana, 'Done').tap();

  await test.step('a second tap on a stalled link changes the game once', async () => {
    await button(ana, 'Other games').tap();
    await expect(ana.getByRole('list', { name: 'Games' })).toBeVisible();
    ana.link.stall();
    await pick(ana, 'Conversation');
    await pick(ana, 'Conversation');
    ana.link.mend();
    await expect(cy.getByText('You watch this one, and get first call on the next')).toBeVisible();
    expect(ana.link.sent.filter(({ type }) => type === 'set_game')).toHaveLength(1);
    await look(cy, 'overflow');
  });

  await begin(ana);
  await expect(cy.getByText('You are watching')).toBeVisible();
  await fromMenu(ana, 'Give the match up');
  await button(ana, 'Give it up').tap();
  await expect(cy.getByText('Waiting for Ana to start')).toBeVisible();
  await expect(ben.getByText('You watch this one')).toBeVisible();
  await button(ana, 'Options for Ben').tap();
  await look(ana, 'person');
  await like(ana, /^Deal in/).tap();
  await expect(ben.getByText('Waiting for Ana to start')).toBeVisible();

  await test.step('the host is asked about someone whose phone has just gone', async () => {
    await button(ana, 'Other games').tap();
    await pick(ana, 'Uno');
    await cy.link.cut();
    await expect(ana.getByRole('list', { name: 'Not playing' })).toContainText(/Cy\s*Away/);
    await begin(ana);
    await look(ana, 'absent');
    await button(ana, 'Deal them in too').tap();
    cy.link.mend();
    await expect(cy.getByRole('group', { name: 'Your hand' })).toBeVisible();
  });

  await expect(ben.getByText('was given up')).toBeHidden();
  await look(ben, 'in-round');
  await button(ben, 'Scores').tap();
  await expect(ben.getByRole('dialog')).toContainText('First to 300 wins.');
  await expect(ben.getByRole('list', { name: 'Totals' }).getByRole('listitem')).toHaveCount(3);
  await look(ben, 'totals');
  const tv = await phone(TV);
  await tv.goto(`${parlor.url}/watch/${codeOf(ana)}`);
  await expect(tv.getByRole('list', { name: 'Totals' })).toContainText('First to 300 wins.');
  await look(tv, 'tv-totals');

  const { code } = await call(ana, 'tables', { game: 'uno' });
  await ana.goto(`${parlor.url}/join/${code}`);
  await setRules(ana, 'Gran’s way');
  await expect(like(ana, /^House rules/)).toContainText('300');
});

test('the picker knows how many each game seats, as the server does', async ({ parlor, phone }) => {
  await parlor.start(UNLIMITED);
  const [ana] = await party(parlor, phone, 'uno', ['Ana']);
  const crowd = await phone();
  await crowd.goto(`${parlor.url}/healthz`);
  for (let guest = 1; guest < 14; guest++) {
    // A socket stays the guest's who opened it, whatever becomes of the cookie.
    await crowd.context().clearCookies();
    await call(crowd, 'profile', { name: `Guest ${guest}` });
    await call(crowd, `tables/${codeOf(ana)}/seats`, {});
    await crowd.evaluate(connect, codeOf(ana));
  }
  for (const game of ['Level 10', 'Uno Flip', 'Conversation', 'Uno']) {
    await button(ana, 'Other games').tap();
    const promise = ana
      .getByRole('listitem')
      .filter({ has: ana.getByRole('heading', { name: game, exact: true }) });
    const [, seats, decks, watching] = /Seats (\d+)( with two decks)?, so (\d+) would watch/.exec(
      await promise.innerText(),
    );
    await pick(ana, game);
    if (decks) await button(ana, 'Use two decks').tap();
    await expect(ana.getByText(`${seats} of ${seats} seats`)).toBeVisible();
    await expect(ana.getByRole('list', { name: 'Not playing' }).getByRole('listitem')).toHaveCount(
      Number(watching),
    );
  }
});
