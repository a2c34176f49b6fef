import {
  addBots,
  button,
  doubleTap,
  expect,
  host,
  setRules,
  start,
  test,
} from './support/fixtures';
import { cardNames, hand, playUntil } from './support/level10';
import { keepPicture } from './support/look';
import { finishMatch, party, skipTo, UNLIMITED } from './support/party';

async function againstBots(parlor, page, { seed = 1, bots = 1, rules = [] } = {}) {
  await parlor.start({ ...UNLIMITED, seed });
  const link = await host(page, parlor.url, 'Ana');
  await addBots(page, bots);
  await setRules(page, ...rules);
  await start(page);
  return link;
}

test('a selection does not outlive the card it named', async ({ parlor, phone }) => {
  const ana = await phone();
  const link = await againstBots(parlor, ana);
  await playUntil([ana], (step) => step === 'discard');
  const other = await ana.context().newPage();
  await other.goto(link);

  const held = await hand(ana).count();
  for (const page of [ana, other]) await hand(page).first().tap();
  await button(other, 'Discard').tap();
  await expect(hand(ana)).toHaveCount(held - 1);
  await expect(ana.locator('.card[aria-pressed=true]')).toHaveCount(0);
});

test('a slot explains cards that do not fit, and gives back those that are set out', async ({
  parlor,
  phone,
}) => {
  const ana = await phone();
  await againstBots(parlor, ana, { seed: 3 });
  await playUntil([ana], (step) => step === 'lay down');

  await hand(ana).first().tap();
  await button(ana, 'Set of 3').first().tap();
  await expect(ana.getByRole('alert')).toHaveText('It takes at least 3 cards to make a set of 3.');
  await hand(ana).first().tap();

  // The button turns into Lay down, which the second tap must not press.
  await doubleTap(ana, button(ana, 'Set out my level'), () => expect(hand(ana)).toHaveCount(5));
  await expect(hand(ana)).toHaveCount(5);
  await ana
    .getByRole('button', { name: /^Set out:/ })
    .first()
    .tap();
  await expect(hand(ana)).toHaveCount(8);
});

test('a guest who had not looked yet is still told who won when the host deals again', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana, mei] = await party(parlor, phone, 'level10', ['Ana', 'Mei'], { levels: [1] });
  await start(ana);
  await expect(hand(mei).first()).toBeVisible();
  await finishMatch([ana, mei]);
  await button(ana, 'See who won').tap();
  await button(ana, 'Play again').tap();
  await expect(
    mei.getByRole('dialog', { name: 'How the last match ended' }).getByRole('listitem'),
  ).toHaveCount(2);
  await expect(ana.getByRole('dialog')).toHaveCount(0);
});

test('each player sees the other’s turn, piles, level and readiness as they change', async ({
  parlor,
  phone,
}) => {
  await parlor.start({ ...UNLIMITED, seed: 3 });
  const [ana, mei] = await party(parlor, phone, 'level10', ['Ana', 'Mei']);
  await start(ana);
  await playUntil([ana, mei], (step, page) => step === 'draw' && page === ana);
  const row = mei.getByRole('list', { name: 'Other players' });
  await expect(row).toContainText('L1 · set 3, set 3');
  await expect(mei.locator('.prompt')).toContainText(/Ana\s*’s turn\s*Has not drawn yet/);
  await button(ana, 'Draw').tap();
  await expect(row.getByRole('img', { name: '11 in hand' })).toBeVisible();
  const [first] = await cardNames(ana);
  await hand(ana).first().tap();
  await button(ana, 'Discard').tap();
  await expect(button(mei, `Discard pile: ${first}`)).toBeVisible();

  await skipTo([ana, mei], ({ view }) => view.stage === 'scores');
  for (const page of [ana, mei]) await button(page, 'See the scores').tap();
  const standings = mei.getByRole('list', { name: 'Standings' });
  const anas = standings.getByRole('listitem').filter({ hasText: 'Ana' });
  await expect(anas).toContainText(/level \d\s*\d+\s*\+\d+\s*Not yet/);
  await expect(standings.getByRole('img', { name: /^Left holding/ })).toHaveCount(1);
  await button(ana, 'Ready for round 2').tap();
  await expect(anas).toContainText('Ready');
  await expect(mei.getByText('1 of 2 are ready')).toBeVisible();
  await keepPicture(mei, 'scores');
});

test('the hand sorts by number or colour', async ({ parlor, phone }) => {
  const ana = await phone();
  await againstBots(parlor, ana, { seed: 2 });
  const parts = async (index) =>
    (await cardNames(ana))
      .filter((name) => name.includes(' '))
      .map((name) => name.split(' ')[index]);
  const numbers = (await parts(1)).map(Number);
  expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
  await button(ana, 'Sort by colour').tap();
  expect((await parts(0)).join(' ')).toMatch(/^(red ?)+(yellow ?)+(green ?)+(blue ?)+$/);
});

test('with a mouse, only what can be clicked has a pointer, and a drawn card glides', async ({
  parlor,
  phone,
}) => {
  const ana = await phone({
    viewport: { width: 1280, height: 800 },
    isMobile: false,
    reducedMotion: 'no-preference',
  });
  await againstBots(parlor, ana);
  await playUntil([ana], (step) => step === 'draw');
  const deck = button(ana, 'Draw from the deck');
  await expect(deck).toHaveCSS('cursor', 'pointer');
  await expect(ana.locator('.flight')).toHaveCount(0);

  await ana.evaluate(() =>
    new MutationObserver(
      () => (window.glided ||= document.querySelector('.flight') !== null),
    ).observe(document.body, { childList: true, subtree: true }),
  );
  await deck.click();
  await expect(deck).toHaveCSS('cursor', 'default');
  await expect.poll(() => ana.evaluate(() => window.glided)).toBe(true);
  await expect(button(ana, 'Set of 3').first()).toHaveCSS('cursor', 'default');
  await hand(ana).first().click();
  await expect(button(ana, 'Set of 3').first()).toHaveCSS('cursor', 'pointer');
});

test('on the narrowest phone, a crowded table hides no card and nothing sticks out', async ({
  parlor,
  phone,
}) => {
  const ana = await phone({ viewport: { width: 360, height: 640 } });
  await againstBots(parlor, ana, { seed: 2, bots: 5, rules: ['Anyone you pick', 'Can be won'] });
  await skipTo([ana], ({ view, seat }) => view.groups.length >= 8 && view.turn === seat);
  await expect(ana.locator('.groups button').nth(7)).toBeAttached();

  const boxes = await ana.locator('.hand .card, .groups b').evaluateAll((cards) =>
    cards.map((card) => ({
      ...card.getBoundingClientRect().toJSON(),
      held: card.matches('.card'),
    })),
  );
  const spills = (rows) => rows.filter((row) => row.scrollHeight > row.clientHeight).length;
  expect(await ana.getByRole('listitem').evaluateAll(spills)).toBe(0);
  for (const box of boxes) {
    const overlaps = (other) =>
      other !== box &&
      other.held === box.held &&
      other.left < box.right &&
      box.left < other.right &&
      other.top < box.bottom &&
      box.top < other.bottom;
    expect(boxes.filter(overlaps)).toEqual([]);
    expect([
      box.left >= 0,
      box.right <= 360,
      !box.held || (box.width >= 44 && box.bottom <= 640),
    ]).toEqual([true, true, true]);
  }
});
