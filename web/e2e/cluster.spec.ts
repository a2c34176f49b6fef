import { Cluster } from './support/cluster';
import { test as base, button, expect, gather, start } from './support/fixtures';
import { hand, playUntil } from './support/level10';

const SECRET = 'correct horse battery';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  cluster: async ({}, use) => {
    const cluster = new Cluster();
    await cluster.start(['--admin-secret', SECRET, '--log', 'error']);
    await use(cluster);
    await cluster.remove();
  },
});

/** Notes each thing that the top bar says of trouble, and any notice or dialog. */
function recordTrouble() {
  window.trouble = new Set();
  new MutationObserver(() => {
    for (const shown of document.querySelectorAll('.lost, [role=alert], dialog[open]'))
      if (shown.textContent.trim()) window.trouble.add(shown.textContent.trim());
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test('a table outlives its node, and then its database', async ({ cluster, phone }) => {
  const [ana, jo] = await gather(cluster.url, phone, 'Level 10', ['Ana', 'Jo']);
  await start(ana);
  await playUntil([ana, jo], (step) => step === 'draw');
  const drawer = (await button(ana, 'Draw').isVisible()) ? ana : jo;

  const operator = await phone();
  await operator.goto(`${cluster.nodes[1].url}/admin`);
  await operator.getByLabel('Admin secret').fill(SECRET);
  await button(operator, 'Open the dashboard').tap();
  const [first, second] = cluster.nodes.map(({ port }) =>
    operator.getByRole('group', { name: `127.0.0.1:${port}` }),
  );
  await expect(first).toContainText('1 table · 2 players');
  await expect(second).toContainText('0 tables · 0 players');

  await drawer.evaluate(recordTrouble);
  await cluster.nodes[0].kill();
  await expect(drawer.getByText('Reconnecting…')).toBeVisible();
  await expect(second).toContainText('1 table · 2 players', { timeout: 30_000 });
  await expect(first).toBeHidden();
  await expect(drawer.getByText('Reconnecting…')).toBeHidden();
  expect(await drawer.evaluate(() => [...window.trouble])).toEqual([
    'Connection lost. Reconnecting…',
  ]);

  await cluster.orderDatabase('crash');
  await button(drawer, 'Draw').tap();
  for (const page of [ana, jo])
    await expect(page.getByText('Please wait. Your game is saved.')).toBeVisible();
  await expect(second).toContainText('It cannot reach the database.', { timeout: 30_000 });
  await cluster.orderDatabase('start');
  await expect(drawer.getByText('Please wait. Your game')).toBeHidden({ timeout: 30_000 });
  await expect(hand(drawer)).toHaveCount(10);
  await button(drawer, 'Draw').tap();
  await expect(hand(drawer)).toHaveCount(11);
});
