import { addBots, button, expect, test, TV } from './support/fixtures';
import { look, NARROW } from './support/look';
import { begin, codeOf, party, skipTo, UNLIMITED } from './support/party';
import { group, like } from './support/scenarios';

test('ten at a table stay legible on a phone and the TV', async ({ parlor, phone }) => {
  await parlor.start(UNLIMITED);
  const level = ['set:3', 'set:3'];
  const settings = { decks: 2, levels: Array(3).fill(level) };
  const [ana] = await party(parlor, phone, 'level10', ['Ana'], settings, NARROW);
  await addBots(ana, 9);
  const tv = await phone(TV);
  await tv.goto(`${parlor.url}/watch/${codeOf(ana)}`);
  await begin(ana);
  await skipTo(
    [ana],
    ({ view, actions }) => view.stage === 'draw' && view.groups.length >= 8 && actions.length > 0,
  );
  await ana.reload();
  await expect(button(ana, 'Draw')).toBeVisible();
  await look(ana, 'ten-laid');
  await look(tv, 'ten-tv');
  for (const row of await tv
    .getByRole('list', { name: 'Other players' })
    .getByRole('listitem')
    .all())
    await expect(row).toBeInViewport({ ratio: 0.99 });
  await skipTo([ana], () => false);
  await button(ana, 'See who won').tap();
  await expect(button(ana, 'Play again')).toBeVisible();
  await look(tv, 'ten-tv-end');
});

test('the ready-made and random lists are all taken, and a wild is discarded only after a question', async ({
  parlor,
  phone,
}) => {
  await parlor.start(UNLIMITED);
  const [ana] = await party(parlor, phone, 'level10', ['Ana'], {}, NARROW);
  await button(ana, 'Add a bot').tap();
  await like(ana, /^House rules/).tap();
  await like(ana, /^Make your own levels/).tap();
  for (const [list, levels] of Object.entries({
    'Small hands': 5,
    Random: 10,
    Rainbow: 6,
    'Odds and evens': 7,
  })) {
    await button(ana, list).tap();
    await expect(group(ana, 'In order').getByRole('button')).toHaveCount(levels);
  }
  await look(ana, 'level-ready-made');
  await ana.reload();
  await expect(like(ana, /^House rules/)).toContainText('7 levels of your own');

  await begin(ana);
  await expect(button(ana, '7 evens')).toBeVisible();
  await skipTo(
    [ana],
    ({ actions, view }) =>
      view.hand.length > 1 && actions.some(({ type, card }) => type === 'discard' && card === 'W'),
  );
  const wilds = group(ana, 'Your hand').getByRole('button', { name: /^wild/ });
  const held = await wilds.count();
  await wilds.first().tap();
  await button(ana, 'Discard').tap();
  await look(ana, 'wild-question');
  await button(ana, 'Keep it').tap();
  await expect(wilds).toHaveCount(held);
  await button(ana, 'Discard').tap();
  await button(ana, 'Discard the wild').tap();
  await expect(wilds).toHaveCount(held - 1);
});
