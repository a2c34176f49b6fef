/** The shared screen, with the game that is built in and the one that is a crate of its own. */
import {
  addBots,
  button,
  expect,
  fromMenu,
  gather,
  start,
  tapAndSee,
  test,
  TV,
} from './support/fixtures';
import { look, NARROW } from './support/look';
import { codeOf, finishMatch, party, skipTo, UNLIMITED } from './support/party';
import { binary } from './support/server';

const LIARS_DICE = { executable: binary.replace(/parlor$/, 'liars-dice') };

const hand = (page) => page.getByRole('group', { name: 'Your hand' }).getByRole('button');
const middle = (page) => page.getByRole('group', { name: 'In the middle' }).getByRole('button');

test('Hearts: house rules, a pass, a trick, a slip taken back, the scores and the replay', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana] = await party(parlor, phone, 'hearts', ['Ana'], {}, NARROW);
  const tv = await phone({ ...TV, viewport: { width: 960, height: 540 } });
  await tv.goto(`${parlor.url}/watch/${codeOf(ana)}`);
  await addBots(ana, 3);
  await ana.getByRole('button', { name: /^House rules/ }).tap();
  await ana.getByLabel('Play to').fill('30');
  await ana.getByRole('group', { name: 'Jack of diamonds' }).getByText('On', { exact: true }).tap();
  await look(ana, 'hearts-rules');
  await button(ana, 'Done').tap();
  await expect(tv.getByText('Play to: 30 · Jack of diamonds')).toBeVisible();
  await start(ana);

  await expect(ana.getByRole('heading', { name: 'Pass three cards to Pip' })).toBeVisible();
  for (const index of [12, 11]) await hand(ana).nth(index).tap();
  await expect(button(ana, 'Pass: pick 1')).toBeDisabled();
  await hand(ana).nth(10).tap();
  await look(ana, 'hearts-pass');
  await tapAndSee(ana, button(ana, 'Pass'));
  await expect(hand(ana).and(ana.getByRole('button', { name: /marked/ }))).toHaveCount(3);

  await skipTo(
    [ana],
    ({ view, actions }) =>
      view.hint.id === 'hearts-hint-follow' && actions.length < view.zones[1].cards.length,
  );
  await expect(middle(ana).first()).toBeVisible();
  await look(ana, 'hearts-trick');
  await look(tv, 'hearts-tv');
  await ana.locator('.dim').first().tap();
  await expect(ana.getByRole('alert')).toContainText('Follow suit');
  const held = await hand(ana).count();
  await tapAndSee(ana, ana.locator('.lifted').first());
  await expect(hand(ana)).toHaveCount(held - 1);
  await button(ana, 'Undo').tap();
  await expect(hand(ana)).toHaveCount(held);

  await skipTo([ana], ({ view }) => view.stage === 'scores');
  await expect(ana.getByRole('list', { name: 'Standings' })).toContainText('+');
  await look(ana, 'hearts-scores');
  await look(tv, 'hearts-tv-scores');
  await button(ana, 'Ready for round 2').tap();
  await expect(ana.getByRole('heading', { name: 'Pass three cards to Moss' })).toBeVisible();
  await fromMenu(ana, 'How to play');
  await expect(ana.getByRole('heading', { name: 'Shoot the moon' })).toBeVisible();
  await button(ana, 'Close').tap();

  await finishMatch([ana]);
  await expect(tv.getByRole('heading', { name: /wins?!/ })).toBeVisible();
  await look(ana, 'hearts-end');
  await button(ana, 'Replay').tap();
  await expect(hand(ana)).toHaveCount(13);
});

test('a game from a crate of its own is hosted and played on two phones', async ({
  parlor,
  phone,
}) => {
  await parlor.start({ ...LIARS_DICE, ...UNLIMITED });
  const pages = await gather(parlor.url, phone, 'Liar’s Dice', ['Ana', 'Ben']);
  const [ana, ben] = pages;
  await start(ana);
  await expect(ben.getByRole('img', { name: '5 hidden dice' })).toBeVisible();
  const more = ana.getByRole('group', { name: 'How many' }).getByRole('button', { name: 'Next' });
  for (let count = 1; count < 8; count++) await more.tap();
  await button(ana, 'Bid').tap();
  await expect(ben.getByRole('group', { name: 'Ana says 8 of' })).toBeVisible();
  await look(ben, 'dice-bid');
  await button(ben, 'Liar!').tap();
  for (const page of pages)
    await expect(page.getByRole('heading', { name: 'Ana loses a die' })).toBeVisible();
  await look(ben, 'dice-called');
  for (const page of pages) await button(page, 'Ready for round 2').tap();
  await expect(hand(ana)).toHaveCount(4);

  await finishMatch(pages);
  await fromMenu(ben, 'Standings');
  await expect(ben.getByRole('dialog')).toContainText('Ana');
  await ana.goto(parlor.url);
  await ana.getByRole('heading', { name: 'Liar’s Dice' }).scrollIntoViewIfNeeded();
  await look(ana, 'dice-home');
  await ana.getByLabel('Language').selectOption('es');
  await expect(ana.getByRole('heading', { name: 'Dudo' })).toBeVisible();
});

test('--dev shows every seat, steps back, and deals by the seed', async ({ parlor, phone }) => {
  await parlor.start({ ...LIARS_DICE, flags: ['--dev'] });
  const page = await phone({ viewport: { width: 1320, height: 760 }, isMobile: false });
  await page.goto(`${parlor.url}/dev`);
  await page.getByLabel('Players').selectOption('2');
  const [first, second] = [0, 1].map((seat) => page.frameLocator(`[title="Player ${seat}"]`));
  const dice = () => hand(first).evaluateAll((all) => all.map((die) => die.ariaLabel));
  await expect(first.getByRole('img', { name: '5 hidden dice' })).toHaveCount(1);
  const dealt = await dice();

  await button(first, 'Bid').tap();
  await expect(button(second, 'Liar!')).toBeVisible();
  await button(page, 'Let a bot move').tap();
  await expect(page.getByRole('list', { name: 'The log' }).getByRole('button')).toHaveCount(3);
  await button(page, 'Step back').tap();
  await expect(button(second, 'Liar!')).toBeVisible();
  await look(page, 'dev');
  await page.reload();
  await expect(button(second, 'Liar!')).toBeVisible();

  await page.getByLabel('Seed').fill('2');
  await page.getByLabel('Seed').blur();
  await expect(button(first, 'Bid')).toBeVisible();
  expect(await dice()).not.toEqual(dealt);
});
