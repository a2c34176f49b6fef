import { button, expect, fromMenu, test, TV } from './support/fixtures';
import { discard, draw, hand } from './support/level10';
import { look, NARROW } from './support/look';
import { begin, codeOf, finishMatch, LINKED, party, skipTo, UNLIMITED } from './support/party';
import { decide, group, like } from './support/scenarios';

const curtain = (page) => page.getByRole('region', { name: 'Curtain' });
const pickUp = (page) => like(page, /^I am /).tap();
const players = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');

async function addToPhone(page, name) {
  await button(page, 'Add someone who shares this phone').tap();
  await page.getByLabel('Their name').fill(name);
  await look(page, 'share-sheet');
  await button(page, 'Add them').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** The phone that the match waits for, in the hands of whoever is to move. */
async function onTurn(pages) {
  const isCalled = (page) => page.title().then((title) => title.startsWith('●'));
  let page;
  await expect
    .poll(async () => (page = pages[(await Promise.all(pages.map(isCalled))).indexOf(true)]))
    .toBeDefined();
  const isShared = !(await page.title()).includes('Your turn');
  if (isShared) await pickUp(page);
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  return { page, isShared };
}

test('seven people on five phones finish a match of their own levels, with one take-back granted and one refused', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const pages = await party(
    parlor,
    phone,
    'level10',
    ['Ana', 'Ben', 'Cy', 'Di', 'Ed'],
    { levels: [1] },
    NARROW,
  );
  const [ana, ben, cy] = pages;
  await addToPhone(ana, 'Max');
  await expect(players(cy).filter({ hasText: 'Max' })).toContainText(/On .?Ana.?’s phone/);
  await expect(button(ana, 'Use two decks')).toBeHidden();
  await addToPhone(ben, 'Zoe');
  await expect(button(ana, 'Use two decks')).toBeInViewport();
  await look(ana, 'decks-offer');
  await button(ana, 'Use two decks').tap();
  await expect(players(ana)).toContainText(['Zoe']);
  await button(ana, 'Add someone who shares this phone').scrollIntoViewIfNeeded();
  await look(ana, 'family-lobby');

  await like(ana, /^House rules/).tap();
  await like(ana, /^Make your own levels/).tap();
  const listed = (page) => group(page, 'In order').getByRole('button');
  await button(ana, 'Add a level').tap();
  for (const kind of ['Set', 'Odds', 'Evens']) await button(group(ana, 'Add a group'), kind).tap();
  await expect(button(group(ana, 'Add a group'), 'Run')).toBeDisabled();
  await button(ana, 'Fewer in set of 3').tap();
  await ana.getByLabel('Place').selectOption('1 of 2');
  await look(ana, 'level-builder');
  await button(ana, 'Add it').tap();
  await expect(listed(ana)).toHaveText([
    /A set of 2, 3 odds and 3 evens/,
    /A set of 3 and a set of 3/,
  ]);
  await look(ana, 'level-list');
  await listed(ana).last().tap();
  await button(ana, 'Remove').tap();
  await button(ana, 'Back').tap();
  await button(ana, 'Done').tap();
  await like(cy, /^House rules.*1 level of your own · Two decks/).tap();
  await button(cy, 'See the levels').tap();
  await expect(listed(cy)).toHaveText([/3 evens/]);
  await button(cy, 'Back').tap();
  await button(cy, 'Done').tap();
  const tv = await phone(TV);
  await tv.goto(`${parlor.url}/watch/${codeOf(ana)}`);
  await begin(ana);

  const nextTurn = async () => {
    const turn = await onTurn(pages);
    await draw(turn.page);
    await discard(turn.page);
    if (turn.isShared) await expect(hand(turn.page)).toHaveCount(0);
    return turn;
  };
  const turnOn = async (isShared) => {
    for (let turn; ;) if ((turn = await nextTurn()).isShared === isShared) return turn.page;
  };

  let asker = await turnOn(false);
  await look(asker, 'undo-offered');
  await button(asker, 'Undo').tap();
  const [first, ...rest] = pages.filter((page) => page !== asker);
  await expect(tv.getByText(/asks to take back a move/)).toBeVisible();
  await look(asker, 'take-back-asking');
  await look(first, 'take-back-question');
  await look(tv, 'take-back-tv');
  for (const page of [first, ...rest]) await button(page, 'Agree').tap();
  await expect(hand(asker)).toHaveCount(11);
  await expect(asker.getByText('You took back a move.')).toBeVisible();
  await look(asker, 'take-back-granted');
  await discard(asker);

  asker = await turnOn(true);
  await look(asker, 'shared-between-turns');
  await like(asker, /^Undo for /).tap();
  await expect(asker.getByText(/^This answers for/)).toBeVisible();
  await look(asker, 'take-back-shared');
  await button(asker, 'Agree').tap();
  await button(cy, 'No').tap();
  await expect(asker.getByText(/No take-back for .* Someone said no/)).toBeVisible();
  await expect(like(asker, /^Undo for /)).toBeHidden();
  await look(asker, 'take-back-refused');

  const next = await onTurn(pages);
  await draw(next.page);
  await look(next.page, 'seven-playing');
  await look(tv, 'seven-tv');
  await fromMenu(next.page, 'Take back my last move');
  await expect(next.page.getByText(/someone has seen a card from the deck/)).toBeVisible();

  await button(next.page, 'Set out my level').tap();
  await expect(like(next.page, /^Set out: /)).toHaveCount(3);
  await look(next.page, 'seven-set-out');
  await button(next.page, 'Lay down level 1').tap();
  await expect(like(next.page, /^Your even numbers/)).toBeVisible();
  await look(next.page, 'seven-laid');

  await finishMatch(pages);
  for (const page of [ana, ben]) await button(page, 'See who won').tap();
  await expect(button(ana, 'Play again')).toBeVisible();
  await look(ana, 'seven-end');
  await fromMenu(ben, 'Standings');
  for (const name of ['Max', 'Zoe']) await expect(ben.getByRole('dialog')).toContainText(name);
});

test('on a bad link, nothing of one hand is on the page once the phone is passed', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [page] = await party(parlor, phone, 'uno', ['Ana'], {}, { ...NARROW, ...LINKED });
  for (const name of ['Max', 'Maximiliana-Wilhelmina']) await addToPhone(page, name);
  await like(page, /^Timers and help/).tap();
  await button(group(page, 'Hints'), 'Allowed').tap();
  await look(page, 'take-back-setting');
  await button(page, 'Done').tap();
  await begin(page);
  await expect(curtain(page)).toBeVisible();
  await look(page, 'curtain');
  const first = await curtain(page).getByRole('heading').innerText();

  page.link.stall('down');
  await pickUp(page);
  await expect(button(page, 'One moment…')).toBeDisabled();
  page.link.mend();
  await expect(hand(page)).toHaveCount(7);
  await page.link.cut();
  await expect(page.getByText(/Connection lost/)).toBeVisible();
  page.link.mend();
  await expect(page.getByText(/Connection lost/)).toBeHidden();
  await fromMenu(page, /^Tap twice to play/);
  await button(page, 'Close').tap();
  await look(page, 'shared-holding');

  // A hint that comes after the phone has changed hands is not shown.
  page.link.stall('down');
  await button(page, 'Hint').tap();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await expect(curtain(page)).toContainText(first, { useInnerText: true });
  await expect(hand(page)).toHaveCount(0);
  await button(page, 'Someone else').tap();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^(Ana|Max)$/ })
    .filter({ hasNotText: /Ana/.test(first) ? 'Ana' : 'Max' })
    .tap();
  page.link.mend();
  await expect(button(page, 'Hide')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Your hand' })).toBeVisible();
  await expect(page.getByText(/^(Play|Draw) /)).toBeHidden();
  await button(page, 'Hide').tap();

  await skipTo(
    [page],
    ({ view, actions }) =>
      view.hand.length === 2 &&
      view.hand.every(([, face]) => /-[1-9]$/.test(face)) &&
      actions.some(({ type }) => type === 'play'),
  );
  await pickUp(page);
  await page.locator('.lifted').first().tap();
  await expect(page.getByText('Tap it again to play it')).toBeVisible();
  await look(page, 'tap-twice');
  await page.locator('.lifted').tap();
  await expect(curtain(page)).toBeVisible();
  await expect(page.locator('.card, .hand')).toHaveCount(0);
  await look(page, 'curtain-shouts');
  await like(page, /^Caught!/).tap();
  await expect(like(page, /^UNO!/)).toBeHidden();
  await expect(curtain(page)).toContainText('drew 2 cards');
  await page.reload();
  await expect(curtain(page)).toBeVisible();
});

test('secret choices are made in turn, the rest is read together, and a child moves to their own phone', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [page] = await party(parlor, phone, 'scenarios', ['Ana'], { rounds: 2 }, NARROW);
  await addToPhone(page, 'Max');
  await begin(page);
  for (const [option, name] of ['Ana', 'Max'].entries()) {
    await expect(curtain(page)).toContainText(name);
    await expect(page.getByText('Your first choice')).toBeHidden();
    await pickUp(page);
    await decide(page, option);
  }
  for (const phase of ['Reveal', 'Discuss']) {
    await expect(page.locator('.status')).toContainText(phase);
    await expect(button(page, 'We are ready')).toBeVisible();
    await expect(page.getByText(/Your runner-up/)).toBeHidden();
    await look(page, `shared-${phase}`);
    await button(page, 'We are ready').tap();
  }
  await pickUp(page);
  await like(page, /^Stand/).tap();
  await expect(curtain(page)).toContainText('Max');

  await fromMenu(page, 'Players and invitation');
  await button(page, 'Options for Max').tap();
  await look(page, 'companion-options');
  await button(page, 'Move to their own phone').tap();
  const link = page.getByRole('region', { name: 'their link' }).locator('.link');
  await expect(link).toBeVisible();
  await look(page, 'companion-link');
  const max = await phone(NARROW);
  await max.goto(await link.innerText());
  await button(max, 'Yes, that is me').tap();
  await expect(link).toBeHidden();
  await button(page, 'Close').tap();
  await pickUp(page);
  await expect(page.getByText(/Waiting for .?Max/)).toBeVisible();
  await like(max, /^Stand/).tap();
  await expect(like(page, /^Ready to go on/)).toBeVisible();
});
