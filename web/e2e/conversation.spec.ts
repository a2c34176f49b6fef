import { beginJourney, hand, playCard, playUntil, row, swap, travel } from './support/conversation';
import { button, expect, fromMenu, test } from './support/fixtures';
import { look } from './support/look';
import { finishMatch, party, skipTo, UNLIMITED } from './support/party';

test('the tutorial, a swap and a trip, with the server killed in mid-conversation', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await phone();
  await beginJourney(ana, parlor.url);

  await test.step('the tutorial teaches a link, an Accord and a collapse', async () => {
    await expect(ana.getByText('Tap a card that starts with one')).toBeVisible();
    await playCard(ana);
    await expect(ana.getByText('is an Accord')).toBeVisible();
    await hand(ana).first().tap();
    await expect(ana.getByText('It does not link, but an Accord would catch it.')).toBeVisible();
    expect((await row(ana)).at(-1)).toBe('Triangle to Triangle');
    await ana.evaluate(() =>
      new MutationObserver(
        () => (window.fell ||= document.querySelector('.falling') !== null),
      ).observe(document.body, { childList: true, attributes: true, subtree: true }),
    );
    await button(ana, 'Play this card').tap();
    await expect.poll(() => ana.evaluate(() => window.fell)).toBe(true);
    await expect(ana.getByText('an Accord caught the slip')).toBeVisible();
    await playUntil([ana], /Borrow a phrase/);
    await swap(ana);
    await expect(ana.getByText('30 days left')).toBeVisible();
  });

  await travel(ana, 'Wrenhollow');
  await expect(ana.getByText('Home is 2 days away')).toBeVisible();
  await button(ana, 'Talk with Bruna').tap();
  await expect(ana.getByText('You’re stood in their road.')).toBeVisible();
  await playCard(ana);
  await expect(ana.getByText('Your turn')).toBeVisible();

  await test.step('the server is killed and started again', async () => {
    const table = async () => [await row(ana), await hand(ana).allInnerTexts()];
    await ana.reload();
    await expect(hand(ana)).toHaveCount(5);
    const before = await table();
    await parlor.kill();
    await expect(ana.getByText('Connection lost')).toBeVisible();
    await parlor.start();
    await fromMenu(ana, 'Home');
    await button(ana, 'Create').tap();
    await expect.poll(table).toEqual(before);
  });

  await playUntil([ana], /days left/);
  await expect(button(ana, 'Talk with Bruna')).toBeHidden();
  await travel(ana, 'Tallow Ford');
  await button(ana, 'End the trip').tap();
  await button(ana, 'End it').tap();
  await playUntil([ana], /trip 2 of 4 · day 0/);

  await fromMenu(ana, 'Start over');
  await button(ana, 'Start over').tap();
  await expect(ana.getByText('Practise on me.')).toBeVisible();

  await test.step('on the hard road nothing says which cards fit', async () => {
    await skipTo([ana], ({ view }) => view.scene.kind === 'map');
    await look(ana, 'journey-map');
    await button(ana, 'Make this Journey harder').tap();
    await button(ana, 'Take it').tap();
    await travel(ana, 'Wrenhollow');
    await button(ana, 'Talk with Bruna').tap();
    await expect(ana.getByText('Your turn')).toBeVisible();
    const laid = await row(ana);
    await hand(ana).first().tap();
    await expect(ana.getByRole('main')).not.toContainText(/Fits|No link|It links|not link/);
    expect(await row(ana)).toEqual(laid);
    await look(ana, 'journey-hard');
  });
});

test('two people choose decks, talk, and see the same end of co-op', async ({ parlor, phone }) => {
  await parlor.start(UNLIMITED);
  const [ana, mei] = await party(parlor, phone, 'conversation', ['Ana', 'Mei']);
  await button(ana, 'Start with 2 players').tap();
  for (const [page, deck] of [
    [ana, 'Bruna'],
    [mei, 'Fenwick'],
  ]) {
    await button(page, deck).tap();
    await button(page, 'Take this deck').tap();
  }
  for (const page of [ana, mei]) await playCard(page);
  await look(ana, 'coop');
  await finishMatch([ana, mei]);
  await playUntil([ana, mei], /in all\./);
  await expect(ana.getByRole('listitem')).toHaveCount(3);
  await expect(mei.getByRole('heading', { level: 1 })).toHaveText(
    await ana.getByRole('heading', { level: 1 }).innerText(),
  );
});
