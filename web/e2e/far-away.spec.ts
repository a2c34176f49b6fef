import { readFileSync } from 'node:fs';
import { button, expect, host, join, linkFrom, test, TV } from './support/fixtures';
import { look, NARROW } from './support/look';
import { begin, call, codeOf, finishMatch, party, UNLIMITED } from './support/party';
import { like } from './support/scenarios';
import { crashTunnel, installTunnel, trusting } from './support/tunnel';

const OVER_TUNNEL = { ...NARROW, ignoreHTTPSErrors: true };
const IN_CHAT_APP = {
  ...NARROW,
  userAgent:
    'Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36',
};

const standingsOf = async (page, code) =>
  (await call(page, `tables/${code}/standings`, undefined, 'GET')).people;

test('a family’s table moves to a new address and port, and everyone is back in two taps', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const family = await party(
    parlor,
    phone,
    'uno',
    ['Ana', 'Ben', 'Cy'],
    { scoring: 'single' },
    NARROW,
  );
  const [ana, ben, cy] = family;
  const code = codeOf(ana);
  await expect(button(ana, 'Get a key')).toBeHidden();
  await begin(ana);
  for (const page of family) await page.getByRole('group', { name: 'Your hand' }).waitFor();
  await finishMatch(family);
  for (const page of family) await like(page, /^See (who won|the scores)/).tap();
  await look(ana, 'key-offer');
  await button(ana, 'Get a key').tap();
  await look(ana, 'key-ask');
  await button(ana, 'Make my key').tap();
  const [saved] = await Promise.all([
    ana.waitForEvent('download'),
    ana.getByRole('link', { name: 'Save' }).tap(),
  ]);
  const key = readFileSync(await saved.path(), 'utf8');
  await look(ana, 'key');
  await button(ana, 'I have kept it').tap();
  await expect(button(ana, 'Get a key')).toBeHidden();
  const standings = await standingsOf(ana, code);

  await button(ana, 'Play again').tap();
  const handOf = (page) => page.getByRole('group', { name: 'Your hand' });
  await expect(handOf(ben).getByRole('button').first()).toBeVisible();
  const cardsOf = (page) =>
    handOf(page)
      .getByRole('button')
      .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  const hand = await cardsOf(ben);

  const move = async (name, hours) => {
    for (const page of family) await page.goto('about:blank');
    parlor.port = 0;
    await parlor.startLater(hours);
    return `http://${name}.test:${parlor.port}/join/${code}`;
  };
  const expectEveryoneBack = async () => {
    await expect.poll(() => cardsOf(ben)).toEqual(hand);
    for (const page of family) {
      await expect(handOf(page)).toBeVisible();
      expect(await standingsOf(page, code)).toEqual(standings);
    }
  };

  await test.step('the same evening, the host has a key and the others tap their names', async () => {
    const link = await move('moved', 0);
    await ana.goto(link);
    await button(ana, 'Sign in with your key').tap();
    await ana.getByLabel('Your personal key').fill(key.toLowerCase().replaceAll('-', ' '));
    await look(ana, 'sign-in');
    await button(ana, 'Sign in').tap();
    await expect(handOf(ana)).toBeVisible();

    for (const [name, page, helper] of [
      ['Ben', ben, ana],
      ['Cy', cy, ben],
    ]) {
      await page.goto(link);
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      await look(page, `returning-${name}`);
      await button(page, name).tap();
      await expect(helper.getByText(`Is ${name} back`)).toBeVisible();
      await look(page, 'returning-waits');
      await look(helper, 'returning-asked');
      await button(helper, 'Yes').tap();
      await expect(handOf(page)).toBeVisible();
    }
    await expectEveryoneBack();
  });

  await test.step('ten weeks on no names are shown, and the host is the operator', async () => {
    const link = await move('again', 10 * 7 * 24);
    await ana.goto(`${parlor.operatorLink(new URL(link).origin)}/home`);
    await expect(ana.getByRole('heading', { name: 'Is one of these you?' })).toBeVisible();
    await like(ana, /^Ana 1 table, owns 1/).tap();
    await look(ana, 'operator-person');
    await button(ana, 'This is me').tap();
    await button(ana, 'Yes, that is me').tap();
    await ana.getByRole('heading', { name: 'Your tables' }).waitFor();
    await ana.goto(link);

    for (const [name, page] of Object.entries({ Ben: ben, Cyrus: cy })) {
      await page.goto(link);
      await page.getByLabel('Your name').fill(name);
      await expect(page.locator('body')).not.toContainText('Ana');
      await look(page, 'returning-guarded');
      await button(page, 'Ask to join').tap();
      if (name === 'Ben') await button(ana, 'Yes').tap();
      else {
        await button(ana, 'Other answers').tap();
        await look(ana, 'returning-other-name');
        await ana.getByRole('dialog').getByRole('button', { name: 'Cy', exact: true }).tap();
      }
      await expect(handOf(page)).toBeVisible();
    }
    await call(cy, 'profile', { name: 'Cy' });
    await expectEveryoneBack();
  });
});

test('the operator invites someone far away, and stops', async ({ parlor, phone }) => {
  await parlor.start({ env: trusting(parlor.folder) });
  const [ana, ben, tv, gran] = [
    await phone(NARROW),
    await phone(OVER_TUNNEL),
    await phone(TV),
    await phone(OVER_TUNNEL),
  ];
  const operatorLink = parlor.operatorLink();
  await ana.goto(`${operatorLink}/home`);
  await expect(button(ana, 'Create')).toBeVisible();
  const local = await host(ana, parlor.url, 'Ana', 'Uno');
  await join(ben, local, 'Ben');
  await tv.goto(local.replace('join', 'watch'));
  await expect(button(ben, 'Invite someone far away')).toBeHidden();
  await gran.goto(operatorLink);
  await expect(gran.getByRole('alert')).toContainText('This link has been used');
  await look(ana, 'operator-lobby');

  await button(ana, 'Invite someone far away').tap();
  const sharing = ana.getByRole('region', { name: 'Sharing' });
  await expect(sharing).toContainText('Only your own network can join');
  await look(ana, 'operator');
  await button(ana, 'Invite someone far away').tap();
  await expect(sharing).toContainText('chmod +x ~/.local/bin/cloudflared');
  await look(ana, 'operator-install');
  const origin = await installTunnel(parlor.folder);
  await expect(sharing).toContainText(/Cloudflare carries the traffic.*new each time/s);
  await look(ana, 'operator-shared');

  await test.step('a stranger cannot host until the operator welcomes them', async () => {
    await gran.goto(origin);
    await button(gran, 'Create').tap();
    await gran.getByLabel('Your name').fill('Gran');
    await button(gran, 'Create the table').tap();
    await expect(gran.getByRole('dialog')).toContainText('Ask whoever runs it');
    await look(gran, 'not-invited');
    await button(ana, 'Make a welcome link').tap();
    await expect(ana.locator('.link')).toContainText(origin);
    await look(ana, 'operator-welcome');
    await gran.goto(await ana.locator('.link').innerText());
    await button(ana, 'Close').tap();
    await look(gran, 'welcome');
    await button(gran, 'Accept').tap();
    await button(gran, 'Create').tap();
    await expect(gran.getByText('Table code')).toBeVisible();
  });

  const link = local.replace(parlor.url, origin);
  await button(ana, 'Send my table’s link').tap();
  for (const page of [ana, ben]) await expect(page.locator('.link')).toHaveText(link);
  await expect(tv.locator('body')).toContainText(new URL(origin).host);
  await look(tv, 'tv-shared');
  await join(gran, link, 'Gran');

  await test.step('a phone on plain HTTP takes its seat to where voice works', async () => {
    await button(ben, 'Table talk').tap();
    await button(ben, 'Join voice').tap();
    await expect(button(ben, 'Move to the secure link')).toBeVisible();
    await look(ben, 'voice-move');
    await button(ben, 'Move to the secure link').tap();
    await ben.getByRole('link', { name: 'Go there' }).tap();
    await button(ben, 'Yes, that is me').tap();
    await expect(ben.getByText('Waiting for Ana to start')).toBeVisible();
    expect(ben.url()).toBe(link);
  });

  await test.step('the operator is told at the table when the address changes', async () => {
    const next = await crashTunnel(parlor.folder);
    await expect(ana.getByText('The link has changed')).toBeVisible();
    await look(ana, 'operator-news');
    await button(ana, 'Look').tap();
    await expect(sharing).toContainText(next);
    await gran.goto(link.replace(origin, next));
    await expect(gran.getByText('Table code')).toBeVisible();
  });

  await button(ana, 'Stop sharing').tap();
  await expect(gran.getByText('Connection lost')).toBeVisible();
  await button(ana, 'Return').tap();
  await expect(ana.locator('.link')).toHaveText(local);
  expect(await linkFrom(ana, 'Show on a TV')).toContain(parlor.url);
});

test('a chat app’s browser offers to carry the seat to the real one', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana, inApp, real] = [await phone(), await phone(IN_CHAT_APP), await phone()];
  const link = await host(ana, parlor.url, 'Ana');
  await join(inApp, link, 'Ben');
  await expect(button(inApp, 'Move')).toBeVisible();
  await expect(button(ana, 'Move')).toBeHidden();
  await look(inApp, 'in-app');
  await button(inApp, 'Move').tap();
  const intent = await inApp.getByRole('link', { name: 'Open my browser' }).getAttribute('href');
  await look(inApp, 'in-app-move');
  await real.goto(intent.replace(/^intent(.*)#Intent;scheme=(\w+);end$/, '$2$1'));
  await button(real, 'Yes, that is me').tap();
  await expect(real.getByText('Waiting for Ana to start')).toBeVisible();
  await expect(button(ana, 'Start with 2 players')).toBeVisible();
});
