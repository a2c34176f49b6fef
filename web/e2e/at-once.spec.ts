/** A tap shows before the server has answered, and a player who was away is told what happened. */
import { addBots, button, expect, start, test } from './support/fixtures';
import * as level10 from './support/level10';
import { look as picture, NARROW } from './support/look';
import { call, LINKED, party } from './support/party';
import { hand, playUntil } from './support/uno';

const mayPlayPlainly = ({ myTurn, lifted, cards }) =>
  myTurn && lifted.some((name) => /^\w+ \d/.test(name)) && lifted.length < cards;

test('a card waits short of the pile, goes back if refused, and what was missed is told', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana] = await party(
    parlor,
    phone,
    'uno',
    ['Ana'],
    { scoring: 'points' },
    { ...LINKED, ...NARROW },
  );
  await addBots(ana, 3);
  await start(ana);
  await playUntil([ana], (seen) => mayPlayPlainly(seen) && seen.buttons.includes('Draw'));
  const [sent, top] = [ana.locator('.sent'), ana.getByRole('img', { name: /^Top card/ })];
  const [held, onTop] = [await hand(ana).count(), await top.getAttribute('aria-label')];

  ana.link.stall();
  await ana.locator('.dim[aria-label*=" "]').first().tap();
  await expect(sent).toBeVisible();
  await expect(ana.locator('.card[data-sent]')).toHaveAttribute('aria-busy', 'true');
  await expect(ana.getByText('No answer yet')).toBeVisible();
  await expect(top).toHaveAttribute('aria-label', onTop);
  await picture(ana, 'waiting');
  ana.link.mend();
  await expect(ana.getByRole('alert')).toBeVisible();
  await expect(ana.locator('.sent, [data-sent], [aria-busy]')).toHaveCount(0);
  await expect(ana.getByText('No answer yet')).toBeHidden();
  await expect(hand(ana)).toHaveCount(held);

  // The card is played and the bots answer, but none of that comes back.
  ana.link.stall('down');
  await ana
    .locator('.lifted')
    .and(ana.getByRole('button', { name: /^\w+ \d/ }))
    .first()
    .tap();
  await expect(ana.getByText('No answer yet')).toBeVisible();
  await ana.link.cut();
  ana.link.mend();
  await expect(ana.getByText('You missed some moves')).toBeVisible();
  await expect(sent).toHaveCount(0);
  await picture(ana, 'missed-banner');
  await button(ana, 'See what').tap();
  const told = ana.getByRole('dialog', { name: 'While you were away' });
  await expect(told).toContainText(/Moss played a red 6.*Pip missed a turn/);
  await expect(told).not.toContainText('You played');
  await picture(ana, 'missed');
});

test('a drawn card is face down until it is saved; with no signal a reload waits, and keeps no hand', async ({
  parlor,
  phone,
}) => {
  await parlor.start({ seed: 3 });
  const ana = await phone(NARROW);
  await ana.goto(parlor.secureUrl);
  await call(ana, 'profile', { name: 'Ana' });
  const { code } = await call(ana, 'tables', { game: 'level10' });
  await ana.goto(`${parlor.secureUrl}/join/${code}`);
  await addBots(ana, 1);
  await start(ana);
  await level10.playUntil([ana], (step) => step === 'draw');
  await parlor.whileFrozen(async () => {
    await button(ana, 'Draw').tap();
    await expect(ana.locator('.sent svg')).toBeVisible();
    await expect(ana.locator('.sent')).toHaveText('');
    await expect(level10.hand(ana)).toHaveCount(10);
    await picture(ana, 'drawing');
  });
  await expect(level10.hand(ana)).toHaveCount(11);
  await level10.playUntil([ana], (step) => step === 'lay down');
  await button(ana, 'Set out my level').tap();
  await expect(level10.hand(ana)).toHaveCount(5);

  await parlor.kill();
  await ana.reload();
  await expect(ana.getByRole('heading')).toHaveText('Parlor cannot be reached');
  await picture(ana, 'offline');
  const kept = await ana.evaluate(async () => [
    Object.keys({ ...localStorage, ...sessionStorage }),
    await caches.keys(),
  ]);
  expect(kept).toEqual([['parlor.visits'], []]);
  await parlor.start();
  await expect(level10.hand(ana)).toHaveCount(11);
});

test('a colour shows as chosen until the server has its card', async ({ parlor, phone }) => {
  await parlor.start({ seed: 5 });
  const options = { ...LINKED, ...NARROW };
  const [ana] = await party(parlor, phone, 'uno', ['Ana'], { scoring: 'points' }, options);
  await addBots(ana, 1);
  await start(ana);
  await playUntil([ana], (seen) => /Pick a colour/.test(seen.text));

  ana.link.stall();
  await button(ana, 'Blue').tap();
  await expect(ana.locator('.sent')).toBeVisible();
  await expect(ana.locator('.pick:enabled')).toHaveText(['Blue']);
  await expect(button(ana, 'Blue')).toHaveAttribute('aria-busy', 'true');
  await button(ana, 'Blue').tap();
  await picture(ana, 'colour-chosen');
  ana.link.mend();
  await expect(ana.locator('.pick, .sent')).toHaveCount(0);
  await expect(ana.getByRole('alert')).toBeHidden();
});

test('after a while in the lobby, the deal waits for no screen, and reaches a phone that failed to fetch them', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, mei] = await party(parlor, phone, 'uno', ['Ana', 'Mei']);
  const fetches = [ana.waitForResponse(/\/Match-.*\.js$/), mei.waitForEvent('requestfailed')];
  await mei.route('**/assets/Match-*.js', (route) => route.abort());
  await Promise.all(fetches);
  await mei.unrouteAll();
  await expect(ana.getByText('Table code')).toBeVisible();
  await ana.route('**/assets/Match-*', () => undefined);
  await start(ana);
  await expect(hand(mei).first()).toBeVisible();
});
