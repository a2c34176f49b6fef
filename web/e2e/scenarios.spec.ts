import { readFileSync } from 'node:fs';
import { button, expect, fromMenu, join, test, TV } from './support/fixtures';
import { keepPicture } from './support/look';
import {
  allTap,
  decide,
  DESCRIPTION,
  finishRound,
  group,
  like,
  linkOn,
  openCreate,
  playRound,
} from './support/scenarios';

async function formTeam(page, url, name) {
  await page.goto(url);
  await button(page, 'Form a team').tap();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Next').tap();
  await page.getByLabel('The team’s name').fill('The <Ovens>');
  await button(page, 'Form the team').tap();
  return linkOn(page);
}

test('three people form a team, unlock its content, play from it and open the insight page', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const all = [await phone(), await phone(), await phone()];
  const [ana, ben, cy] = all;
  const invitation = await formTeam(ana, parlor.url, 'Ana');
  for (const [page, name] of [
    [ben, 'Ben'],
    [cy, 'Cy'],
  ]) {
    await page.goto(invitation);
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join the team').tap();
    await expect(page.getByRole('heading', { name: 'The <Ovens>' })).toBeVisible();
  }

  await openCreate(ben, parlor.url, 'Quick Round');
  await expect(button(ben, 'For our team')).toBeDisabled();
  await expect(ben.getByText('Ask Ana to fill it in')).toBeVisible();
  await openCreate(ana, parlor.url, 'Quick Round');
  await button(ana, 'Fill it in').tap();
  await ana.getByLabel(/^Description/).fill(DESCRIPTION);
  await button(ana, 'Work').tap();
  await button(group(ana, 'Topics wanted'), 'Money').tap();
  await button(ana, 'Save').tap();
  await expect(ana.getByText('“For our team” is unlocked.')).toBeVisible();

  await openCreate(ben, parlor.url, 'Quick Round');
  await expect(button(ben, 'For our team')).toHaveAttribute('aria-pressed', 'true');
  await ben.getByLabel('Length').selectOption('5 minutes, 1 dilemma');
  await button(ben, 'Create the table').tap();
  const link = await linkOn(ben);
  for (const page of [ana, cy]) {
    await page.goto(link);
    await expect(page.getByText('It counts for the team The <Ovens>')).toBeVisible();
    await button(page, 'Join').tap();
  }
  await button(ben, 'Start with 3 players').tap();
  await expect(cy.getByText(/^From the library/)).not.toContainText('money');
  await expect(cy.getByRole('timer')).toHaveText(/^\d\d s$/);

  await decide(ana, 0, '<b>Because</b>');
  await decide(ben, 0);
  await decide(cy, 1);
  await expect(cy.getByRole('region', { name: 'Ana' })).toContainText('<b>Because</b>');
  await allTap(all, 'Ready to discuss');
  await button(cy, 'Chat').tap();
  await cy.getByLabel('Message').fill('Hear <me> out');
  await button(cy, 'Send').tap();
  await expect(button(ana, 'Chat')).toContainText('Cy: Hear <me> out');
  await expect(cy.getByLabel('Message')).toHaveValue('');
  await button(cy, 'Close').tap();
  await allTap([ana, ben], 'Ready to decide');
  await allTap([ana, ben], /^Stand/);
  await like(cy, /^Change/).tap();
  await expect(ana.getByText(/^Cy\s*from B to A$/)).toBeVisible();
  await allTap(all, 'Ready for the scores');
  await expect(ana.getByRole('region', { name: 'Sync' })).toContainText('4 of 6 reads hit');

  await button(ana, 'Team insight').tap();
  await expect(ana.getByText('1 round with at least two members')).toBeVisible();
  await expect(group(ana, 'Your team')).toHaveText(/6 reads\s*Not enough rounds yet/);
  await button(ben, 'Start a Campaign').tap();
  await like(ben, /^The Only Ferry/).tap();
  await button(ben, 'Start with these players').tap();
  await expect(cy.getByText('Campaign: The Only Ferry')).toBeVisible();
});

test('one person finishes a Story alone, downloads their data and deletes their profile', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await phone();
  await openCreate(ana, parlor.url, 'Story', 'Ana');
  await button(ana, 'Solo').tap();
  await expect(button(ana, 'For me')).toBeDisabled();
  await button(ana, 'Start').tap();
  await button(ana, 'Ready to begin').tap();
  const ending = ana.getByRole('article', { name: 'The ending' });
  let scenes = 0;
  do {
    await playRound([ana]);
    scenes += 1;
    await expect(ending.or(group(ana, 'Your first choice'))).toBeVisible();
  } while (!(await ending.isVisible()));
  await expect(ending).toContainText('still unseen');
  await expect(ana.getByRole('list', { name: 'The path taken' }).getByRole('listitem')).toHaveCount(
    scenes,
  );

  await button(ana, 'Your private page').tap();
  const [download] = await Promise.all([
    ana.waitForEvent('download'),
    ana.getByText('Download my data').tap(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).rounds).toHaveLength(scenes);
  await button(ana, 'Delete my profile').tap();
  await button(ana.getByRole('dialog'), 'Delete my profile').tap();
  await expect(ana.getByText('Game night, on everyone’s phone')).toBeVisible();
});

test('a Campaign resumes after a restart, with another host and a newcomer', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben, cy] = [await phone(), await phone(), await phone()];
  await openCreate(ana, parlor.url, 'Campaign', 'Ana');
  await like(ana, /^The Only Ferry/).tap();
  await button(ana, 'Create the table').tap();
  const first = await linkOn(ana);
  await join(ben, first, 'Ben');
  await button(ana, 'Start with 2 players').tap();
  await allTap([ana, ben], 'Ready to begin');
  await playRound([ana, ben]);
  await expect(group(ben, 'Your first choice')).toBeVisible();
  const scene = await ben.getByRole('article').getByRole('heading').innerText();
  await parlor.kill();
  await ana.close();
  await parlor.start();

  await ben.goto(parlor.url);
  await like(ben, /^The Only Ferry/).tap();
  await button(ben, 'Host a sitting').tap();
  await expect(ben.getByRole('list', { name: 'The path taken' })).toContainText(
    'Forty Thousand Short',
  );
  await join(cy, first, 'Cy');
  await button(ben, 'Go on with the story').tap();
  await expect(cy.getByRole('heading', { name: scene })).toBeVisible();
  await decide(ben, 0);
  await decide(cy, 0);
  await finishRound([ben, cy]);
  await button(ben, 'Host controls').tap();
  await button(ben, 'Stop for today').tap();
  await expect(cy.getByRole('list', { name: 'The path taken' })).toContainText(scene);
  await expect(button(cy, 'Open a sitting')).toBeVisible();

  await test.step('it is put down for another game, and picked up', async () => {
    await button(ben, 'Another game').tap();
    await like(ben, /^Uno Flip/).tap();
    await expect(cy.getByRole('heading', { name: 'Uno Flip', exact: true })).toBeVisible();
    await button(ben, 'Other games').tap();
    await like(ben, /^The Only Ferry/).tap();
    await button(ben, 'Pick up the story').tap();
    await expect(cy.getByRole('list', { name: 'The path taken' })).toContainText(scene);
    await button(ben, 'Go on with the story').tap();
    await expect(group(cy, 'Your first choice')).toBeVisible();
  });
});

test('a TV reveals choices one at a time in every round', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana, ben, tv] = [
    await phone(),
    await phone(),
    await phone({ ...TV, reducedMotion: 'no-preference' }),
  ];
  await openCreate(ana, parlor.url, 'Quick Round', 'Ana');
  await button(ana, 'Create the table').tap();
  const link = await linkOn(ana);
  await join(ben, link, 'Ben');
  await tv.clock.install();
  await tv.goto(link.replace('/join/', '/watch/'));
  await button(ana, 'Start with 2 players').tap();
  for (let round = 0; round < 2; round++) {
    await decide(ana, 0);
    // The dilemma is folded for as long as choices are still to come.
    await Promise.all([expect(tv.locator('details')).toBeVisible(), decide(ben, 0)]);
    await tv.clock.runFor(8000);
    await finishRound([ana, ben]);
  }
});

test('players form a team from the last screen', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana, ben] = [await phone(), await phone()];
  await openCreate(ana, parlor.url, 'Quick Round', 'Ana');
  await ana.getByLabel('Length').selectOption('5 minutes, 1 dilemma');
  await button(ana, 'Create the table').tap();
  await join(ben, await linkOn(ana), 'Ben');
  await button(ana, 'Start with 2 players').tap();
  await like(ben, /^Skip this one/).tap();
  for (const page of [ana, ben]) await expect(page.getByText('That one was skipped')).toBeVisible();
  await playRound([ana, ben]);
  await button(ana, 'Form a team').tap();
  await ana.getByLabel('The team’s name').fill('Us');
  await button(ana, 'Form the team').tap();
  await button(ben, 'Join the team Us').tap();
  await button(ben, 'Team insight').tap();
  await button(ben, 'Back').tap();
  await expect(ben.getByRole('list', { name: 'Members' }).getByRole('listitem')).toHaveText([
    /^Ana/,
    /^Ben/,
  ]);

  await test.step('the team’s pages keep Ben at the table, and going home does not', async () => {
    let sockets = 0;
    ben.on('websocket', () => sockets++);
    await expect(ben.getByText('You are still at the table')).toBeVisible();
    await ben.setViewportSize({ width: 320, height: 568 });
    await keepPicture(ben, 'still');
    await button(ana, 'Play again').tap();
    await expect(ben.getByText('It is your turn')).toBeVisible();
    await button(ben, 'Return').tap();
    await expect(group(ben, 'Your first choice')).toBeVisible();
    expect(sockets).toBe(0);
    await fromMenu(ben, 'Home');
    await fromMenu(ana, 'Players');
    await expect(ana.getByRole('listitem').filter({ hasText: 'Ben' })).toContainText('Away');
  });
});

test('a context that is refused stays in the form', async ({ parlor, phone }) => {
  await parlor.start();
  const tab = await phone();
  await formTeam(tab, parlor.url, 'Ana');
  await like(tab, /^Team profile/).tap();
  const description = tab.getByLabel(/^Description/);
  await description.fill('x'.repeat(2003));
  await button(tab, 'Save').tap();
  await expect(tab.getByRole('alert')).toContainText('2003 characters, and the limit is 2000');
  await expect(description).toHaveValue('x'.repeat(2003));

  const other = await tab.context().newPage();
  await other.goto(tab.url());
  await other.getByLabel(/^Description/).fill('From the other tab');
  await button(other, 'Save').tap();
  await expect(button(other, 'Saved')).toBeVisible();
  await description.fill(DESCRIPTION);
  await button(tab, 'Save').tap();
  await expect(tab.getByRole('alert')).toContainText('A newer version has been saved');
  await expect(description).toHaveValue(DESCRIPTION);
  await button(tab, 'Drop mine and show the newer one').tap();
  await expect(description).toHaveValue('From the other tab');
});
