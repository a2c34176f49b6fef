/** Language belongs to the person, and not to the table. */
import { readFileSync } from 'node:fs';
import { button, expect, tapAndSee, test, TV } from './support/fixtures';
import { latinWords, switchTo, words } from './support/languages';
import { look, NARROW } from './support/look';
import {
  begin,
  call,
  codeOf,
  finishMatch,
  party,
  person,
  skipTo,
  UNLIMITED,
} from './support/party';

const read = (file) => JSON.parse(readFileSync(`../crates/games/${file}.json`, 'utf8'));
/** What is the same in every language: the product, its games' own names, and people and bots. */
const NAMES = [
  ...'Parlor Uno UNO Flip QR Ana Omar Pip'.split(' '),
  ...read('src/conversation/content/world').characters.map(({ name }) => name),
];

/** Finds things on a page by the ids of their messages. */
function reader(page, tag) {
  const named = (role) => (id, args) => page.getByRole(role, { name: words(tag, id, args) });
  return { page, tag, button: named('button'), group: named('group'), heading: named('heading') };
}

/** A phone that is set to `locale`, at a table. */
async function seated(parlor, phone, code, name, locale) {
  const page = await person(parlor, phone, name, { ...NARROW, locale });
  await call(page, `tables/${code}/seats`, {});
  await page.goto(`${parlor.url}/join/${code}`);
  await expect(page.locator('.lobby')).toBeVisible();
  return page;
}

const tell = (page, message) =>
  page.evaluate(
    ([code, sent]) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/api/tables/${code}/socket`);
        socket.onopen = () =>
          [sent, { type: 'sync' }].map((one) => socket.send(JSON.stringify(one)));
        socket.onmessage = ({ data }) => data.includes('"synced"') && resolve(socket.close());
      }),
    [codeOf(page), message],
  );

test('English, Spanish and Arabic phones finish Uno and a round of Scenarios at one table', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [host] = await party(parlor, phone, 'uno', ['Ana'], {}, NARROW);
  const guests = [];
  for (const [name, locale] of [
    ['Bea', 'es-MX'],
    ['Omar', 'ar-EG'],
  ]) {
    const guest = reader(await phone({ ...NARROW, locale }), locale.slice(0, 2));
    await guest.page.goto(host.url());
    await guest.page.getByLabel(words(guest.tag, 'ui-your-name')).fill(name);
    await look(guest.page, `invited-${guest.tag}`);
    await guest.button('join-join').tap();
    await expect(guest.page.locator('.lobby')).toBeVisible();
    guests.push(guest);
  }
  const [bea, omar] = guests;
  const everyone = [reader(host, 'en'), bea, omar];
  const pages = everyone.map(({ page }) => page);
  await expect(omar.page.locator('html')).toHaveAttribute('dir', 'rtl');
  const invitation = await bea.page.locator('a[href^=sms]').getAttribute('href');
  expect(decodeURIComponent(invitation).replace(/^.*body=| http.*/g, '')).toMatch(
    words('es', 'lobby-greeting', { game: 'Uno' }),
  );
  await begin(host);

  // Each plays a card by tapping.
  for (const waiting = new Set(everyone); waiting.size > 0;) {
    await expect
      .poll(async () =>
        (await Promise.all(pages.map((page) => page.locator('.lit-up').count()))).includes(1),
      )
      .toBe(true);
    for (const one of everyone) {
      if ((await one.page.locator('.lit-up').count()) === 0) continue;
      const next = one.page.locator('.pick, .dock .go, .lifted').first();
      if (await next.evaluate((control) => control.matches('.lifted'))) waiting.delete(one);
      await tapAndSee(one.page, next);
    }
  }
  await finishMatch(pages);
  for (const one of everyone) await one.button('ui-see-winner').tap();
  await expect(host.getByRole('heading', { name: /wins?!/ })).toBeVisible();
  for (const guest of guests) await expect(guest.button('table-standings')).toBeVisible();

  const settings = { rounds: 1, pace: 'relaxed', pinned: ['remote-the-only-hour'] };
  await tell(host, { type: 'set_game', game: 'scenarios', settings });
  await begin(host);
  const optionsOf = (one) => one.group('scenarios-first-choice').getByRole('button');
  await expect(bea.page.getByRole('article')).toContainText('medianoche');
  await expect(omar.page.getByRole('article').locator('[lang=en]').first()).toHaveText(
    'The Only Hour',
  );
  const translations = read('translations/es/work-remote');
  const options = await optionsOf(omar).locator('[lang=en]').allInnerTexts();
  expect(options).toHaveLength(3);
  for (const [place, english] of options.entries()) {
    await expect(optionsOf(everyone[0]).nth(place)).toContainText(english);
    await expect(optionsOf(bea).nth(place)).toContainText(translations[english]);
  }
  const all = async (id) => {
    for (const one of everyone) await one.button(id).tap();
    await look(bea.page, `es-after-${id}`);
  };
  for (const one of everyone) {
    await optionsOf(one).nth(1).tap();
    await one.group('scenarios-runner-up').getByRole('button').first().tap();
    await expect(one.button('scenarios-decide-rethink')).toBeVisible();
    await one.button('scenarios-decide-lock-in-blank', { count: 2 }).tap();
  }
  await all('scenarios-reveal-ready');
  await expect(bea.page.locator('.twist')).toContainText(
    Object.entries(translations).find(([english]) => english.startsWith('The eighth once'))[1],
  );
  await bea.button('scenarios-discuss-ready').tap();
  await omar.button('scenarios-discuss-ready-tally', { count: 1, total: 3 }).tap();
  for (const one of everyone)
    await one.page
      .getByRole('button')
      .filter({ has: one.page.getByText(words(one.tag, 'scenarios-stand')) })
      .tap();
  await expect(bea.page.getByText(translations[options[1]]).first()).toBeVisible();
  await all('scenarios-result-ready-last');
  await expect(button(host, 'Play again')).toBeVisible();
});

// Uno has no screen that Flip lacks.
for (const game of ['level10', 'uno-flip', 'hearts', 'conversation', 'scenarios'])
  test(`${game} is whole in German and Arabic, on phones and a TV`, async ({ parlor, phone }) => {
    await parlor.start(UNLIMITED);
    const short = { level10: { levels: [4] }, hearts: { target: 10 }, scenarios: { rounds: 1 } };
    const german = await person(parlor, phone, 'Ana', { ...NARROW, locale: 'de-AT' });
    const { code } = await call(german, 'tables', { game, settings: short[game] ?? {} });
    await german.goto(`${parlor.url}/join/${code}`);
    const arabic = await seated(parlor, phone, code, 'Omar', 'ar');
    const tv = await phone({ ...TV, viewport: { width: 960, height: 540 }, locale: 'ar' });
    await tv.goto(`${parlor.url}/watch/${code}`);
    if (game === 'hearts') await tell(german, { type: 'add_bot' });

    async function lookAround(moment, shown) {
      for (const [name, page] of Object.entries({ german, arabic, tv })) {
        await expect(page.locator(shown).first()).toBeVisible();
        await expect(page.locator('span.pending')).toHaveCount(0);
        await look(page, `${game}-${moment}-${name}`);
      }
      for (const page of [arabic, tv])
        expect((await latinWords(page)).filter((word) => !NAMES.includes(word))).toEqual([]);
    }
    await lookAround('lobby', '.lobby');
    await german.locator('.dock .go').tap();
    await lookAround('start', 'main:not(:has(.lobby, .page:empty)) :is(h2, p:not([role]))');
    // Cards keep their order, from left to right.
    for (const cards of await arabic.locator('.hand, ol:has(.link)').all())
      await expect(cards).toHaveCSS('direction', 'ltr');
    const moves = { level10: 25, hearts: 9, scenarios: 7, conversation: 6 }[game] ?? 4;
    await skipTo([german, arabic], `({ seq }) => seq >= ${moves}`);
    await lookAround('later', 'h1, h2, article');
    await finishMatch([german, arabic]);
    const lastTap = {
      level10: 'ui-see-winner',
      'uno-flip': 'ui-see-winner',
      conversation: 'conversation-continue',
    }[game];
    if (lastTap)
      for (const one of [reader(german, 'de'), reader(arabic, 'ar')])
        await one.button(lastTap).tap();
    await expect(reader(german, 'de').button('table-play-again')).toBeVisible();
    await lookAround('end', 'h1, h2');
  });

test('a pick is made on the first screen and follows the profile, and only its words are loaded', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const page = await phone({ ...NARROW, locale: 'pt-PT' });
  const loaded = new Set();
  page.on('request', (request) =>
    loaded.add(/\/words-\w+\/([\w-]+)/.exec(request.url())?.[1] ?? 'pt-BR'),
  );
  await page.goto(parlor.url);
  await expect(reader(page, 'pt-BR').button('home-create')).toBeVisible();
  expect([...loaded]).toEqual(['pt-BR']);
  await look(page, 'first-screen');

  // It is picked before there is a profile to keep it in.
  await page.getByRole('combobox').selectOption('es');
  const spanish = reader(page, 'es');
  await page.getByRole('heading', { name: words('es', 'game-name-conversation') }).tap();
  await page.locator('.dock [aria-pressed]').last().tap();
  await spanish.button('home-create').tap();
  await page.getByRole('textbox').fill('Bea');
  // A change of language loses nothing that has been typed.
  for (const tag of ['ar', 'es']) await switchTo(page, tag);
  await page.getByRole('dialog').locator('.go').tap();
  await expect(
    page.getByText(
      read('translations/es/journey')[
        read('src/conversation/content/lines/tamsin').chapters[0].opening
      ],
    ),
  ).toBeVisible();
  await look(page, 'journey-es');
  await expect
    .poll(() => page.evaluate(async () => (await (await fetch('/api/profile')).json()).language))
    .toBe('es');

  const other = await phone({ locale: 'fr' });
  await other.context().addCookies(await page.context().cookies());
  await other.goto(parlor.url);
  await expect(other.locator('html')).toHaveAttribute('lang', 'es');
  // A TV is nobody's.
  await other.goto(`${parlor.url}/watch/K7M4XP`);
  await expect(other.getByRole('alert')).toHaveText(words('fr', 'refusal-unknown-table'));
});

test('an unknown or malformed preference gets English', async ({ parlor, phone }) => {
  await parlor.start();
  const page = await phone({ locale: 'fi' });
  for (const stored of [null, '"xx"', '{"toString": 1}', 'not json', '"../../es"']) {
    await page.goto(`${parlor.url}/healthz`);
    if (stored)
      await page.evaluate((value) => localStorage.setItem('parlor.language', value), stored);
    await page.goto(parlor.url);
    await expect(button(page, 'Create')).toBeVisible();
  }
});

test('a shared phone speaks to whoever it is passed to', async ({ parlor, phone }) => {
  await parlor.start(UNLIMITED);
  const [ana] = await party(parlor, phone, 'level10', ['Ana'], {}, NARROW);
  await tell(ana, { type: 'add_companion', name: 'Bea' });
  await ana.getByRole('button', { name: 'Options for Bea' }).tap();
  await ana.getByLabel('Language for Bea').selectOption('zh-Hans');
  await look(ana, 'language-of');
  await button(ana, 'Close').tap();
  await begin(ana);

  const seen = {};
  for (let turn = 0; turn < 2; turn++) {
    await expect(ana.locator('section h1')).toContainText(
      turn === 0 ? /Ana|Bea/ : 'Ana' in seen ? 'Bea' : 'Ana',
    );
    const name = /Ana|Bea/.exec(await ana.locator('section h1').innerText())[0];
    seen[name] = { Ana: 'en', Bea: 'zh-Hans' }[name];
    await expect(ana.locator('html')).toHaveAttribute('lang', seen[name]);
    if (name === 'Bea') {
      // Behind the curtain, the menu's switch is hers and not the owner's.
      await reader(ana, 'zh-Hans').button('table-menu').tap();
      await expect(ana.getByLabel(words('zh-Hans', 'language-of', { name }))).toBeAttached();
      await ana.keyboard.press('Escape');
    }
    await ana.locator('section .go').tap();
    const holder = reader(ana, seen[name]);
    await tapAndSee(ana, holder.button('level10-draw'));
    await holder.group('level10-your-hand').getByRole('button').first().tap();
    await ana.locator('.dock .go').tap();
  }
  expect(Object.keys(seen).sort()).toEqual(['Ana', 'Bea']);
});

test('a language or a translation that does not arrive holds nothing up', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const page = await person(parlor, phone, 'Bea', { locale: 'es' });
  const { code } = await call(page, 'tables', {
    game: 'scenarios',
    settings: { solo: true, rounds: 1, pinned: ['remote-frozen'] },
  });
  await page.route('**/api/translations/*', () => undefined);
  await page.route('**/words-*/fr/*', (route) => route.abort());
  await page.goto(`${parlor.url}/join/${code}`);
  await expect(page.getByRole('heading', { name: 'Hold That Face' })).toBeVisible();

  const spanish = reader(page, 'es');
  await spanish.button('table-menu').tap();
  await page.getByRole('combobox').selectOption('fr');
  await spanish.button('menu-how-to-play').tap();
  await expect(page.getByRole('dialog').locator('p').first()).toBeVisible();
  await page.unroute('**/words-*/fr/*');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(reader(page, 'fr').button('ui-close')).toBeVisible();
});
