/** Makes the README's pictures. */
import { addBots, button, expect, test } from './support/fixtures';
import { switchTo } from './support/languages';
import { begin, finishMatch, party, skipTo } from './support/party';

const PUBLIC = { flags: ['--no-rate-limits', '--public-url', 'https://games.example.org'] };

async function picture(page, shown) {
  await expect(page.locator(shown).first()).toBeVisible();
  // A bot's reaction and a big word both pass.
  await page.waitForTimeout(3000);
  return (await page.screenshot()).toString('base64');
}

async function saveSideBySide(browser, name, pictures) {
  const page = await browser.newPage();
  const images = pictures.map(
    (one) => `<img src="data:image/png;base64,${one}" style="border-radius: 24px">`,
  );
  await page.setContent(`<div style="display: inline-flex; gap: 24px">${images.join('')}</div>`);
  await page.locator('div').screenshot({ path: `../docs/${name}.png`, omitBackground: true });
}

const isMyTurn = (after) =>
  `({ seq, seat, awaiting }) => seq > ${after} && awaiting.includes(seat)`;

test('the pictures', async ({ parlor, phone, browser }) => {
  await parlor.start(PUBLIC);
  async function table(game, settings, bots) {
    const [page] = await party(parlor, phone, game, ['Ana'], settings);
    await addBots(page, bots);
    return page;
  }
  async function midGame(page, after) {
    await begin(page);
    await skipTo([page], isMyTurn(after));
    return picture(page, '.hand');
  }

  const level10 = await table('level10', { levels: [1] }, 3);
  const evening = [await picture(level10, '.link'), await midGame(level10, 8)];
  await finishMatch([level10]);
  await button(level10, 'See who won').tap();
  await saveSideBySide(browser, 'screens', [...evening, await picture(level10, 'h1')]);

  const games = [
    await midGame(await table('uno', {}, 3), 12),
    await midGame(await table('hearts', {}, 3), 14),
  ];
  const [journey] = await party(parlor, phone, 'conversation', ['Ana'], { mode: 'journey' });
  await skipTo([journey], ({ view }) => view.scene?.kind === 'map');
  games.push(await picture(journey, '.dock'));

  const settings = { pace: 'relaxed', pinned: ['remote-frozen'], rounds: 1 };
  const readers = await party(parlor, phone, 'scenarios', ['Ana', 'Bea', 'Omar'], settings);
  await begin(readers[0]);
  await Promise.all([switchTo(readers[1], 'es'), switchTo(readers[2], 'ar')]);
  const round = await Promise.all(readers.map((page) => picture(page, 'article')));
  await saveSideBySide(browser, 'games', [...games, round[0]]);
  await saveSideBySide(browser, 'languages', round);
});
