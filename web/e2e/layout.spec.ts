/** What a player needs to see is in sight on the smallest screens. */
import * as conversation from './support/conversation';
import { addBots, button, expect, start, test } from './support/fixtures';
import { playUntil } from './support/level10';
import { keepPicture, NARROW } from './support/look';
import { begin, call, party, person, skipTo, UNLIMITED } from './support/party';
import { decide } from './support/scenarios';
import * as uno from './support/uno';

const ON_ITS_SIDE = { viewport: { width: 844, height: 390 } };

async function expectAllInSight(page, targets, name) {
  await targets.first().waitFor();
  await keepPicture(page, name);
  for (const target of await targets.all())
    await expect(target).toBeInViewport({ ratio: 0.99, timeout: 2000 });
}

for (const rivals of [3, 9]) {
  test(`Flip with backs shows the card counts of ${rivals} others at 320 px`, async ({
    parlor,
    phone,
  }) => {
    await parlor.start(UNLIMITED);
    const [ana] = await party(parlor, phone, 'uno-flip', ['Ana'], { backs: 'shown' }, NARROW);
    await addBots(ana, rivals);
    await start(ana);
    await uno.playUntil([ana], (seen) => seen.myTurn);
    await expect(ana.locator('.backs')).toHaveCount(rivals);
    const counts = ana.locator('.counts b');
    await expect(counts).toHaveText(
      await ana
        .getByRole('img', { name: /^\d+ cards?/ })
        .allTextContents()
        .then((all) => all.map((text) => /\d+/.exec(text)[0])),
    );
    await expectAllInSight(ana, counts.or(ana.getByRole('img', { name: /^Top card/ })), 'flip');
  });
}

test('Reveal cuts no line at 320 px', async ({ parlor, phone }) => {
  await parlor.start();
  const pages = await party(parlor, phone, 'scenarios', ['Anastasia', 'Bartholomew'], {}, NARROW);
  await begin(pages[0]);
  for (const page of pages) await decide(page, 0);
  const card = pages[0].getByRole('region', { name: 'You' });
  await card.getByText('expected').scrollIntoViewIfNeeded();
  await keepPicture(pages[0], 'reveal');
  const cut = await card
    .locator('h3, li *')
    .evaluateAll((parts) =>
      parts
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth + 1 &&
            part.clientWidth > 1 &&
            !part.matches('.spoken'),
        )
        .map((part) => part.textContent),
    );
  expect(cut).toEqual([]);
});

for (const game of ['uno', 'level10']) {
  test(`${game} shows the whole hand and the chat field on its side`, async ({ parlor, phone }) => {
    await parlor.start();
    const [ana] = await party(parlor, phone, game, ['Ana'], {}, ON_ITS_SIDE);
    await addBots(ana, 1);
    await start(ana);
    await uno.hand(ana).first().waitFor();
    await expectAllInSight(ana, uno.hand(ana).or(ana.locator('.dock .button')), 'hand');

    await button(ana, 'Table talk').tap();
    await expectAllInSight(ana, ana.getByLabel('Message'), 'chat');
  });
}

for (const standard of [20, 32]) {
  test(`with ${standard} px text, the prompt covers no tabled card`, async ({ parlor, phone }) => {
    await parlor.start(UNLIMITED);
    const [ana] = await party(
      parlor,
      phone,
      'level10',
      ['Ana'],
      {},
      { viewport: { width: 375, height: 667 } },
    );
    await addBots(ana, 5);
    await start(ana);
    await playUntil([ana], (step) => step === 'draw');
    await ana.locator('.prompt small').evaluate((lastMove) => {
      lastMove.textContent =
        'Clover laid down. Clover added 2 cards. Clover discarded a yellow 12.';
    });
    const devtools = await ana.context().newCDPSession(ana);
    await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    await keepPicture(ana, 'large');
    const [others, prompt, dock] = await Promise.all(
      [
        ana.getByRole('list', { name: 'Other players' }),
        ana.locator('.prompt'),
        ana.locator('.raised'),
      ].map((part) => part.boundingBox()),
    );
    // The list's last 8 px are faded out.
    expect(prompt.y).toBeGreaterThanOrEqual(others.y + others.height - 8);
    expect(prompt.y + prompt.height).toBeLessThanOrEqual(dock.y);
  });
}

test('the swap’s symbols and the map’s guests are in sight at 320 px', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana] = await party(parlor, phone, 'conversation', ['Ana'], { mode: 'journey' }, NARROW);
  await conversation.playUntil([ana], /Borrow a phrase/);
  await expectAllInSight(ana, ana.getByRole('list', { name: 'Their symbols' }), 'swap');
  await conversation.swap(ana);
  await expectAllInSight(ana, ana.getByText(/make a guest/), 'map');
});

test('a host in two teams picks one, and is told where Ollama’s cloud model is', async ({
  parlor,
  phone,
}) => {
  const model = ['--model-url', 'http://127.0.0.1:9/v1', '--model-name', 'writer:cloud'];
  await parlor.start({ flags: model });
  const [ana, ben] = [
    await person(parlor, phone, 'Ana', NARROW),
    await person(parlor, phone, 'Ben'),
  ];
  for (const name of ['Bakery', 'Choir']) await call(ana, 'teams', { name });
  await ana.goto(`${parlor.url}/me/context`);
  const consent = ana.getByText(/127\.0\.0\.1:9.*and on to https:\/\/ollama\.com/);
  await consent.scrollIntoViewIfNeeded();
  await expectAllInSight(ana, consent, 'consent');

  const { code } = await call(ana, 'tables', { game: 'scenarios', team: null });
  await call(ben, `tables/${code}/seats`, {});
  await ana.goto(`${parlor.url}/join/${code}`);
  await ana.getByLabel('It counts for').selectOption('Choir');
  await ana.getByLabel('It counts for').scrollIntoViewIfNeeded();
  await expectAllInSight(ana, ana.getByLabel('It counts for'), 'teams');
  await begin(ana);
  await expect
    .poll(async () => (await call(ben, `tables/${code}`, undefined, 'GET')).team)
    .toBe('Choir');
});

test('the words under a Conversation hand do not run together at 320 px', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana, ben] = await party(parlor, phone, 'conversation', ['Ana', 'Ben'], {}, NARROW);
  await begin(ana);
  await skipTo([ana, ben], ({ seq }) => seq >= 4);
  const captions = ana.locator('.hand small');
  await expect(captions).toHaveText([/./, /./, /./, 'Completes', 'Completes']);
  const edges = await captions.evaluateAll((all) =>
    all.flatMap((caption) => {
      const range = document.createRange();
      range.selectNodeContents(caption);
      const { left, right } = range.getBoundingClientRect();
      return [left, right];
    }),
  );
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
});
