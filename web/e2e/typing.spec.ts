/** What someone types is theirs, whatever the others, the browser or the Back button do. */
import { button, expect, fromMenu, start, test } from './support/fixtures';
import { begin, call, codeOf, party, person } from './support/party';
import { allTap, decide } from './support/scenarios';
import { hand, look, move, playUntil } from './support/uno';

test('the keyboard and a draft outlast a deal, a closed chat and a change of phase', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const pages = await party(parlor, phone, 'scenarios', ['Ana', 'Ben', 'Cy'], { rounds: 1 });
  const [ana, ben, cy] = pages;
  const field = cy.getByLabel('Message');
  const isStillTyping = async (text) => {
    await expect(cy.getByText('The chat is closed just now')).toBeVisible();
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(text);
  };

  await button(cy, 'Table talk').tap();
  await field.fill('Wait for');
  await begin(ana);
  await isStillTyping('Wait for');
  await cy.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).tap();

  for (const page of pages) await decide(page, 0);
  await allTap(pages, 'Ready to discuss');
  await button(cy, 'Chat').tap();
  await expect(field).toBeFocused();
  await cy.keyboard.press('End');
  await cy.keyboard.type(' me');
  await allTap([ana, ben], 'Ready to decide');
  await isStillTyping('Wait for me');
});

test('a context outlasts Back and a reload, and is counted as the server counts it', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await person(parlor, phone, 'Ana');
  await ana.goto(`${parlor.url}/me`);
  const open = () => ana.getByRole('button', { name: /^Personal context/ }).tap();
  const [description, text] = [ana.getByLabel(/^Description/), '👩‍🍳e\u0301'.repeat(1000)];
  await open();
  await description.fill(text);
  await ana.goBack();
  await open();
  await expect(description).toHaveValue(text);
  await ana.reload();
  await expect(description).toHaveValue(text);
  await expect(ana.getByText('2,000 of 2,000')).toBeVisible();
  const otherTab = await ana.context().newPage();
  await otherTab.goto(ana.url());
  await expect(otherTab.getByLabel(/^Description/)).toHaveValue('');
  await button(ana, 'Save').tap();
  await expect(button(ana, 'Saved')).toBeVisible();
});

test('Back closes a sheet, and only then leaves the page', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana] = await party(parlor, phone, 'uno', ['Ana']);
  const table = ana.url();
  await ana.goto(parlor.url);
  await ana.goto(table);
  for (let times = 0; times < 2; times++) {
    await fromMenu(ana, 'How to play');
    await ana.goBack();
    await expect(ana.getByRole('dialog')).toHaveCount(0);
    await expect(ana.getByText('Table code')).toBeVisible();
    expect(ana.url()).toBe(table);
  }
  await button(ana, 'Menu').tap();
  await button(ana, 'Close').tap();
  await ana.goBack();
  await expect(button(ana, 'Join with code')).toBeVisible();
});

test('a code is found however it was pasted', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana] = await party(parlor, phone, 'uno', ['Ana']);
  const code = codeOf(ana);
  const fullWidth = String.fromCodePoint(
    ...[...code].map((letter) => letter.codePointAt(0) + 0xfee0),
  );
  const ben = await phone();
  for (const pasted of [
    `code: ${code}`,
    `Table code ${code.slice(0, 3)} ${code.slice(3)}`,
    fullWidth,
  ]) {
    await ben.goto(parlor.url);
    await button(ben, 'Join with code').tap();
    await ben.getByRole('textbox').fill(pasted);
    await button(ben, 'Join').tap();
    await expect(ben.getByText('Ana invites you to play Uno')).toBeVisible();
  }
});

/** Does to the page what Chrome's translator does, with capitals for a language. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement.closest('font, svg')) continue;
    const translation = document.createElement('font');
    translation.textContent = text.data.toUpperCase();
    text.before(translation);
    text.remove();
  }
}

test('text stays current while the browser translates the page', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana, ben] = await party(parlor, phone, 'uno', ['Ana', 'Ben']);
  await start(ana);
  const watcher = await person(parlor, phone, 'Ana');
  await watcher.context().addCookies(await ana.context().cookies());
  await watcher.goto(ana.url());
  await hand(watcher).first().waitFor();
  const board = async (page) =>
    (await page.getByRole('group', { name: 'The table' }).innerText()).toUpperCase();

  for (let moves = 0; moves < 4; moves++) {
    await watcher.evaluate(translate);
    await expect(watcher.locator('.deck small')).toHaveText(/^\d+ LEFT$/);
    const page = await playUntil([ana, ben], (seen) => seen.myTurn);
    await move(page, { ...(await look(page)), lifted: [] });
    await expect.poll(async () => (await board(watcher)) === (await board(ana))).toBe(true);
  }
  await call(ben, 'profile', { name: 'Benjamin' });
  await expect(watcher.getByRole('group', { name: 'The table' })).toContainText(/Benjamin/i);
});
