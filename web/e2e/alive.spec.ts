import { heard, listen } from './support/ears';
import { addBots, button, expect, fromMenu, start, test, TV } from './support/fixtures';
import { discard, draw, playUntil } from './support/level10';
import { look, NARROW } from './support/look';
import { codeOf, party } from './support/party';

test.use({ hasSound: true });

test('people pick a picture and a colour, and bots have faces of their own', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana, ben] = await party(parlor, phone, 'uno', ['Ana', 'Ben'], {}, NARROW);
  await addBots(ana, 2);
  await look(ana, 'look-lobby');
  await button(ana, 'Pick a picture for Ana').tap();
  for (const name of ['Fox', 'Mint']) await button(ana, name).tap();
  await look(ana, 'look-sheet');
  await button(ana, 'Save').tap();

  const faces = ben.getByRole('list', { name: 'Players' }).locator('.avatar');
  await expect(faces.first()).toHaveCSS('background-color', 'rgb(159, 224, 207)');
  const drawn = () =>
    faces
      .locator('img')
      .evaluateAll((all) =>
        all.map(({ src, naturalWidth }) => naturalWidth > 0 && /\/(\w+)-[^/]*$/.exec(src)[1]),
      );
  await expect.poll(drawn).toEqual(['fox', 'pip', 'dot']);
});

test('a TV takes the sounds over, and a phone keeps its own', async ({ parlor, phone }) => {
  await parlor.start();
  const [ana, ben] = await party(
    parlor,
    phone,
    'level10',
    ['Ana', 'Ben'],
    {},
    { reducedMotion: 'no-preference' },
  );
  const tv = await phone({ ...TV, viewport: { width: 960, height: 540 } });
  await tv.goto(`${parlor.url}/watch/${codeOf(ana)}`);
  for (const page of [ana, ben, tv]) await page.evaluate(listen);
  await button(ben, 'Menu').tap();
  await tv.keyboard.press('Enter');
  await expect(button(ben, 'Turn sound off')).toBeVisible();
  await expect(ben.getByText('the TV plays them')).toBeVisible();
  await ben.getByLabel('Volume').scrollIntoViewIfNeeded();
  await look(ben, 'sound-menu');
  await button(ben, 'Close').tap();
  await start(ana);

  /** How many cards the mover, the other and the TV have heard since the mover's turn began. */
  async function during(mover, other) {
    await playUntil([ana, ben], (step, page) => page === mover && step === 'draw');
    const counts = () =>
      Promise.all([mover, other, tv].map(async (page) => (await heard(page)).rustles));
    const before = await counts();
    await draw(mover);
    await discard(mover);
    await expect.poll(async () => (await counts())[0]).toBe(before[0] + 2);
    return async () => (await counts()).map((count, index) => count - before[index]);
  }
  const first = await playUntil([ana, ben], () => true);
  const second = first === ana ? ben : ana;
  await expect.poll(async () => (await heard(tv)).rustles).toBeGreaterThan(5);
  await expect.poll(await during(first, second)).toEqual([2, 0, 2]);
  expect([(await heard(first)).buzzes > 0, (await heard(tv)).buzzes]).toEqual([true, 0]);

  await fromMenu(first, 'Every sound here too');
  await button(first, 'Close').tap();
  await expect.poll(await during(second, first)).toEqual([2, 2, 2]);

  await button(second, 'Menu').tap();
  await expect(second.getByText('the TV plays them')).toBeVisible();
  await tv.close();
  await expect(second.getByText('the TV plays them')).toBeHidden();
});
