/** A tap belongs to the view that it was made on. */
import * as conversation from './support/conversation';
import { addBots, button, doubleTap, expect, fromMenu, start, test } from './support/fixtures';
import { begin, call, finishMatch, LINKED, party, person, UNLIMITED } from './support/party';
import { group } from './support/scenarios';
import { hand, look, move, playUntil } from './support/uno';

const plainCard = (page) => page.locator('.lifted:not([aria-label^=Wild])').first();
const mayPlayPlainly = ({ myTurn, lifted, buttons }) =>
  myTurn && buttons.includes('Draw') && lifted.some((name) => /\d/.test(name));

test('Uno: taps made on a stalled link are not played on a later turn', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben] = await party(parlor, phone, 'uno', ['Ana', 'Ben'], {}, LINKED);
  await start(ana);
  await playUntil([ana, ben], (seen, page) => page === ben && mayPlayPlainly(seen));

  await test.step('a card and then Draw, with a stand-in taking that turn', async () => {
    const before = ben.link.acts.length;
    ben.link.stall();
    await plainCard(ben).tap();
    await button(ben, 'Draw').tap();
    await expect(ben.getByRole('alert')).toContainText('still on its way');
    await ben.link.cut();
    await button(ana, 'Stand in now').tap();
    await expect(ana.getByRole('heading', { name: /^Your turn|^Stack|^Take/ })).toBeVisible();
    ben.link.mend();
    await expect(ben.getByText('A stand-in played for you')).toBeVisible();
    await playUntil([ana], async () => (await look(ben)).myTurn);
    expect(ben.link.acts.slice(before)).toEqual(['play']);
  });

  await test.step('a Caught! that arrives after the table has moved on costs nothing', async () => {
    await playUntil([ana, ben], (seen, page) => page === ben && mayPlayPlainly(seen));
    const held = await hand(ana).count();
    ana.link.stall('up');
    await button(ana, 'Caught!').tap();
    await move(ben, { ...(await look(ben)), lifted: [] });
    ana.link.mend();
    await expect(ana.getByRole('alert')).toContainText('moved on');
    await expect(hand(ana)).toHaveCount(held);
  });
});

test('Conversation: the card beside a Chatter is not sent by its position while that is on its way', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana] = await party(parlor, phone, 'conversation', ['Ana'], {}, LINKED);
  await addBots(ana, 1);
  await begin(ana);
  await button(ana, 'Fenwick').tap();
  await button(ana, 'Take this deck').tap();
  const cards = () => conversation.hand(ana).evaluateAll((all) => all.map((one) => one.ariaLabel));
  await expect(ana.getByText('Your turn')).toBeVisible();
  const before = await cards();
  const chatter = before.findIndex((name) => name.includes('Chatter'));
  expect([0, 1, 2, 3]).toContain(chatter);

  ana.link.stall();
  for (const position of [chatter, chatter + 1]) {
    await conversation.hand(ana).nth(position).tap();
    await button(ana, 'Play this card').tap();
  }
  await expect(ana.getByRole('alert')).toContainText('still on its way');
  ana.link.mend();
  await expect.poll(async () => (await cards()).slice(0, 4)).toEqual(before.toSpliced(chatter, 1));
  await expect(ana.getByText('Your turn')).toBeVisible();
  await expect(ana.locator('.card[aria-pressed=true]')).toHaveCount(0);
  expect(ana.link.acts).toEqual(['choose_deck', 'play']);
});

test('Scenarios: every quick tap on a ballot lands, and none in the next scenario', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben] = await party(parlor, phone, 'scenarios', ['Ana', 'Ben'], { rounds: 3 }, LINKED);
  await begin(ana);
  const option = (index) => group(ben, 'Your first choice').getByRole('button').nth(index);
  await option(0).waitFor();
  ben.link.stall();
  for (const index of [0, 1]) await option(index).tap();
  await expect(option(1)).toHaveAttribute('aria-pressed', 'true');
  await expect(option(1)).toHaveAttribute('aria-busy', 'true');
  await expect(option(0)).toHaveAttribute('aria-pressed', 'false');
  await ben.link.cut();
  await ana.getByRole('button', { name: /^Skip this one/ }).tap();
  await expect(ana.getByText('That one was skipped')).toBeVisible();
  ben.link.mend();
  await expect(ben.getByText('Connection lost')).toBeHidden();
  await expect(ben.getByRole('article').getByRole('heading')).toHaveText(
    await ana.getByRole('article').getByRole('heading').innerText(),
  );
  expect(ben.link.acts).toEqual(['choose']);

  ben.link.stall('down');
  for (const index of [0, 1, 2]) await option(index).tap();
  ben.link.mend();
  await expect.poll(() => ben.link.acts).toHaveLength(4);
});

test('a lobby on a slow link: rules, bots, chat and Start each count once', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana, ben] = await party(parlor, phone, 'level10', ['Ana', 'Ben'], {}, LINKED);
  ana.link.roundTripMs = 800;

  await ana.getByRole('button', { name: /^House rules/ }).tap();
  for (let level = 10; level >= 3; level--) await button(ana, `Level ${level}`).tap();
  await button(ana, 'Done').tap();
  await expect(ben.getByRole('button', { name: /^House rules/ })).toContainText(/Levels 1, 2(?!,)/);

  await doubleTap(ana, button(ana, 'Add a bot'), () => undefined);
  await button(ana, 'Table talk').tap();
  await ana.getByLabel('Message').pressSequentially('first\nsecond\n');
  await button(ben, 'Table talk, with new messages').tap();
  await expect(ben.getByRole('log').locator('p > bdi')).toHaveText(['first', 'second']);
  await expect(ben.getByText(/^Bot( · |$)/)).toHaveCount(1);

  await test.step('a message that is lost goes back into the field', async () => {
    ana.link.stall();
    await ana.getByLabel('Message').pressSequentially('third\nfourth');
    await ana.link.cut();
    ana.link.mend();
    await expect(ana.getByLabel('Message')).toHaveValue('third fourth');
    await button(ana, 'Close').tap();
  });

  ana.link.stall();
  await begin(ana);
  await begin(ana);
  ana.link.mend();
  await expect(ana.getByRole('group', { name: 'Your hand' })).toBeVisible();
  expect(ana.link.sent.filter(({ type }) => type === 'start')).toHaveLength(1);
  await expect(ana.getByRole('alert')).toBeHidden();
});

test('someone who drops in one match and returns in the next is shown how it ended, and then the new one', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana, ben, cy] = await party(parlor, phone, 'uno', ['Ana', 'Ben', 'Cy'], {}, LINKED);
  await start(ana);
  await expect(hand(cy).first()).toBeVisible();
  await cy.link.cut();
  await fromMenu(ben, 'Leave the table');
  await button(ben, 'Leave').tap();
  await Promise.all([finishMatch([ana]), button(ana, 'Stand in now').tap()]);
  await button(ana, 'See who won').tap();

  await button(ana, 'Play again').tap();
  await expect(button(ana, 'Deal them in too')).toBeVisible();
  ana.link.stall();
  await button(ana, 'Deal them in too').tap();
  await button(ana, 'Play again').tap();
  ana.link.mend();
  await expect(hand(ana).first()).toBeVisible();
  await expect(ana.getByRole('alert')).toBeHidden();

  cy.link.mend();
  const missed = cy.getByRole('dialog', { name: 'How the last match ended' });
  await expect(missed.getByRole('listitem')).toHaveCount(3);
  await button(cy, 'On to the next').tap();
  await expect(cy.getByRole('group', { name: 'The table' }).getByRole('listitem')).toHaveText([
    /Ana/,
  ]);
});

test('forms on a stalled link: a second tap makes no second team, context or table', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await person(parlor, phone, 'Ana', LINKED);
  async function tapTwice(name) {
    ana.link.stall();
    await doubleTap(ana, button(ana, name), () => ana.evaluate(() => delete window.tapTime));
    ana.link.mend();
  }
  await ana.goto(parlor.url);
  await button(ana, 'Form a team').tap();
  await ana.getByLabel('The team’s name').fill('Us');
  await tapTwice('Form the team');
  await ana.getByRole('button', { name: /^Team profile/ }).tap();
  await ana.getByLabel(/^Description/).fill('Bakers');
  await tapTwice('Save');
  await expect(button(ana, 'Saved')).toBeVisible();
  await expect(ana.getByRole('alert')).toBeHidden();

  await ana.goto(parlor.url);
  await button(ana, 'Create').waitFor();
  await tapTwice('Create');
  await expect(ana.getByText('Table code')).toBeVisible();
  const { teams, tables } = await call(ana, 'profile', undefined, 'GET');
  expect([teams.length, tables.length]).toEqual([1, 1]);
});
