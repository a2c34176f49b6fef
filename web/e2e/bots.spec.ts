import { addBots, button, expect, host, start, test } from './support/fixtures';
import { hand } from './support/level10';

test('the host picks a hard bot and allows hints, and a hint can be followed', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await phone();
  await host(ana, parlor.url, 'Ana');
  await addBots(ana, 1);
  await ana.getByLabel('Pip’s level').selectOption('Hard');
  await ana.getByRole('button', { name: /^Timers and help/ }).tap();
  await ana.getByRole('group', { name: 'Hints' }).getByRole('button', { name: 'Allowed' }).tap();
  await button(ana, 'Done').tap();
  await ana.reload();
  await expect(ana.getByLabel('Pip’s level')).toHaveValue('hard');
  await start(ana);

  await button(ana, 'Hint').tap();
  const advice = ana
    .getByRole('status')
    .filter({ hasText: /^\s*(Draw from the deck|Take the .+)\.\s*$/ });
  const takes = (await advice.innerText()).includes('Take');
  await ana.getByRole('button', { name: takes ? /^Take / : /^Draw$/ }).tap();
  await expect(hand(ana)).toHaveCount(11);
  await expect(advice).toHaveCount(0);
});
