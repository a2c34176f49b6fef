import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { button, doubleTap, expect, test, TV } from './support/fixtures';
import { look, NARROW } from './support/look';
import { begin, call, codeOf, finishMatch, person, UNLIMITED } from './support/party';
import { allTap, decide, DESCRIPTION, group, like } from './support/scenarios';

const SITUATION = 'The oven dies at five, with <b>200</b> rolls ordered. What do you do?';
const OPTIONS = ['Ring every customer.', 'Borrow the rival’s oven.', 'Sell yesterday’s.'];

/** The first of `pages` owns it. */
async function formTeam(pages, context) {
  const team = await call(pages[0], 'teams', { name: 'The Ovens' });
  for (const page of pages.slice(1)) await call(page, `invitations/${team.invitation}`, {});
  if (context) await call(pages[0], `teams/${team.id}/context`, { version: 0, context }, 'PUT');
  return `teams/${team.id}`;
}

/** At a new table of the first one's. */
async function gather(parlor, pages, settings) {
  const { code } = await call(pages[0], 'tables', { game: 'scenarios', settings });
  await call(pages[1], `tables/${code}/seats`, {});
  await Promise.all(pages.map((page) => page.goto(`${parlor.url}/join/${code}`)));
}

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const rows = (page, name) => group(page, name).getByRole('button');

test('a member writes a dilemma on a bad link, and the team plays it and finds it in History', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben, cy] = await Promise.all(
    ['Ana', 'Ben', 'Cy'].map((name) =>
      person(parlor, phone, name, { ...NARROW, linked: name === 'Cy' }),
    ),
  );
  const team = await formTeam([ana, cy]);

  await cy.goto(`${parlor.url}/${team}`);
  await like(cy, /^Our dilemmas/).tap();
  await button(cy, 'Write a dilemma').tap();
  await expect(field(cy, 'Option 3')).toBeVisible();
  await look(cy, 'dilemma-blank');
  await field(cy, 'The situation').fill(SITUATION);
  await field(cy, 'Option 1').fill(OPTIONS[0]);
  await button(cy, 'Add it').tap();
  await expect(cy.getByRole('alert')).toContainText('It needs 3 or 4 options, and it has 1.');
  await cy.reload();
  await expect(field(cy, 'The situation')).toHaveValue(SITUATION);

  await test.step('a draft is kept for another device', async () => {
    await button(cy, 'Back').tap();
    await expect(rows(cy, 'My drafts')).toHaveText(/The oven dies.*Only you see it/);
    await cy.evaluate(() => sessionStorage.clear());
    await cy.reload();
    await rows(cy, 'My drafts').tap();
  });
  for (const number of [2, 3]) await field(cy, `Option ${number}`).fill(OPTIONS[number - 1]);
  await cy.getByText('Add more, if you like').tap();
  await field(cy, 'Catch 2').fill('They will tell everyone.');
  await look(cy, 'dilemma-extras');
  await button(cy, 'Preview').tap();
  await expect(cy.getByRole('article')).toContainText(`Written by Cy ${SITUATION}`);
  await look(cy, 'dilemma-preview');
  await button(cy, 'Close').tap();
  await cy.link.cut();
  await button(cy, 'Add it').tap();
  await expect(cy.getByRole('alert')).toContainText('cannot be reached');
  cy.link.mend();
  cy.link.stall('down');
  await doubleTap(cy, button(cy, 'Add it'), () => expect(button(cy, 'Saving…')).toBeVisible());
  cy.link.mend();
  await expect(rows(cy, 'Ready to be dealt')).toHaveCount(1);
  await expect(group(cy, 'My drafts')).toBeHidden();

  await test.step('the host strikes one out and pins another', async () => {
    await gather(parlor, [ana, ben], { rounds: 2 });
    await expect(ana.getByRole('note')).toContainText(
      '1 of the next 2 is your team’s own, and guests',
    );
    await expect(ana.getByRole('note')).toBeInViewport();
    await look(ana, 'dilemma-lobby');
    await like(ana, /^Preview the dilemmas/).tap();
    const dealt = ana.getByRole('list', { name: 'To be dealt' }).getByRole('listitem');
    await expect(dealt.first()).toContainText('Written by Cy');
    const struck = await dealt.last().getAttribute('aria-label');
    await button(dealt.last(), 'Strike out').tap();
    await expect(ana.getByRole('list', { name: 'Struck out' })).toContainText(struck);
    await look(ana, 'dilemma-upcoming');
    await ana.getByText('Others that you could pin').tap();
    const spare = ana.getByRole('list', { name: 'Others' }).getByRole('listitem').last();
    const pinned = await spare.getAttribute('aria-label');
    await button(spare, 'Pin').tap();
    await expect(dealt.last()).toContainText(pinned);
    await button(ana, 'Close').tap();
    await expect(like(ben, /^Preview/)).toBeHidden();
  });

  const tv = await phone(TV);
  await tv.goto(`${parlor.url}/watch/${codeOf(ana)}`);
  await begin(ana);
  await expect(ben.getByRole('article')).toContainText(SITUATION);
  await look(ben, 'dilemma-decide');
  await decide(ana, 0, 'Pride');
  await decide(ben, 1);
  await allTap([ana, ben], 'Ready to discuss');
  await expect(tv.getByText('They will tell everyone.')).toBeVisible();
  await expect(ben.getByText(/The twist|The case/)).toBeHidden();
  await look(ben, 'dilemma-discuss');
  await look(tv, 'dilemma-tv');
  await finishMatch([ana, ben]);
  await look(ana, 'dilemma-ending');

  await ben.goto(`${parlor.url}/history`);
  await like(ben, /^Scenarios/).tap();
  const first = ben.getByRole('region', { name: 'Round 1' });
  await expect(first).toContainText(/The oven dies.*Ana: “Pride”/s);
  await look(ben, 'dilemma-history');
  await call(cy, 'profile', {}, 'DELETE');
  await ben.reload();
  await expect(first).toContainText('erased with its author’s profile');
});

test('dilemmas come from a spreadsheet, a chat assistant, and a model that the operator connects', async ({
  parlor,
  phone,
}) => {
  const model = createServer(async (request, response) => {
    const gaps = (await json(request)).response_format?.json_schema.schema.required ?? [];
    const content = JSON.stringify(
      Object.fromEntries(gaps.map((gap) => [gap, `the bakery ${gap}`])),
    );
    response.end(JSON.stringify({ choices: [{ finish_reason: 'stop', message: { content } }] }));
  }).listen(0, '127.0.0.1');
  await Promise.all([once(model.unref(), 'listening'), parlor.start()]);
  const ana = await person(parlor, phone, 'Ana', NARROW);
  const team = await formTeam([ana], { description: DESCRIPTION, setting: 'work' });

  await ana.goto(`${parlor.url}/${team}/dilemmas`);
  await like(ana, /^Import and export/).tap();
  const sheet = `Situation;Option A;Option B;Option C\n${SITUATION};${OPTIONS.join(';')}\nToo short?;Yes;No;`;
  await ana
    .locator('input[type=file]')
    .setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
  await expect(ana.getByRole('dialog').getByRole('status')).toContainText(
    /1 dilemma added.*Row 3.*3 or 4 options/s,
  );
  await look(ana, 'dilemma-import');
  const [download] = await Promise.all([
    ana.waitForEvent('download'),
    ana.getByText('Export as CSV').tap(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(SITUATION);
  await button(ana, 'Close').tap();

  await like(ana, /^Ask a chat assistant/).tap();
  await expect(ana.getByRole('note')).toContainText('holds your team’s profile');
  await button(ana, 'Copy a prompt').tap();
  await expect(button(ana, 'Copied')).toBeVisible();
  await look(ana, 'dilemma-assistant');
  const reply = JSON.stringify([{ title: 'Pasted', situation: 'Which?', options: OPTIONS }]);
  await ana
    .getByLabel('Paste the reply')
    .fill(`Here you go!\n\`\`\`json\n${reply}\n\`\`\`\nEnjoy.`);
  await button(ana, 'Check and add').tap();
  await expect(ana.getByRole('dialog').getByRole('status')).toContainText('1 dilemma added');
  await button(ana, 'Close').tap();
  await expect(rows(ana, 'Ready to be dealt')).toHaveCount(2);

  await ana.goto(parlor.operatorLink());
  await like(ana, /^A model for Scenarios/).tap();
  await ana.getByLabel('Address').fill(`http://127.0.0.1:${model.address().port}/v1`);
  await ana.getByLabel('Model’s name').fill('mock');
  await button(ana, 'Connect and test').tap();
  await expect(ana.getByText(/^It works/)).toBeVisible();
  await look(ana, 'operator-model');

  await ana.goto(`${parlor.url}/${team}/profile`);
  await button(group(ana, 'Line of work'), 'Shops').tap();
  await look(ana, 'context-lines');
  await button(group(ana, 'Use the model'), 'On').tap();
  await button(ana, 'Save').tap();
  await expect(button(ana, 'Saved')).toBeVisible();
  await ana.goto(`${parlor.url}/${team}/dilemmas`);
  await expect(rows(ana, 'Drafts from the model')).toHaveCount(5);
  await look(ana, 'dilemma-list');
  await rows(ana, 'Drafts from the model').first().tap();
  await expect(ana.getByRole('article')).toContainText('he bakery');
  await look(ana, 'dilemma-draft');
  await button(ana, 'Approve').tap();
  await expect(rows(ana, 'Ready to be dealt')).toHaveCount(3);

  await rows(ana, 'Ready to be dealt').first().tap();
  await button(ana, 'Withdraw').tap();
  await button(ana, 'Withdraw it').tap();
  await expect(rows(ana, 'Ready to be dealt')).toHaveCount(2);
});

test('a team that has played for weeks is told before it leaves its setting, and presents its insight', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const pages = await Promise.all(
    ['Ana', 'Ben'].map((name) => person(parlor, phone, name, NARROW)),
  );
  const [ana, ben] = pages;
  const avoided = ['conflict', 'money'];
  const team = await formTeam(pages, { description: DESCRIPTION, setting: 'family', avoided });
  await gather(parlor, pages, { content: 'team', rounds: 12 });
  await expect(ana.getByRole('note')).toContainText(
    /running out, so \d+ of the next 12 are from other/,
  );
  await begin(ana);
  await expect(group(ben, 'Your first choice')).toBeVisible();
  await finishMatch(pages);

  await expect(ana.getByRole('note')).toContainText('12 of the next 12 are from other settings');
  await look(ana, 'dilemma-running-out');
  await button(ana, 'Preview the next dilemmas').tap();
  await button(ana, 'Repeat').tap();
  await expect(ana.getByRole('list', { name: 'To be dealt' })).toContainText('Played before');

  await ben.goto(`${parlor.url}/${team}/insight`);
  await expect(ben.getByRole('region', { name: 'In short' }).locator('p')).toHaveCount(3);
  await look(ben, 'insight-summary');
  await like(ben, /^Present or print/).tap();
  await ben.setViewportSize(TV.viewport);
  await look(ben, 'insight-screen');
  expect(await ben.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(1080);
  await ben.emulateMedia({ media: 'print' });
  await ben.setViewportSize({ width: 720, height: 1020 });
  await expect(button(ben, 'Print')).toBeHidden();
  await look(ben, 'insight-print');
  expect((await ben.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
