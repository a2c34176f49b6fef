import { button, expect, host, join, test as base } from './support/fixtures';
import { look, NARROW } from './support/look';
import { Networks } from './support/networks';
import { tonesHeard, wireSound } from './support/sound';
import { certify } from './support/tunnel';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  networks: async ({}, use) => {
    const networks = new Networks();
    await networks.start();
    await use(networks);
    await networks.remove();
  },
});

const TONES = { Ana: 500, Ben: 900, Cy: 1500 };

const panel = (page) => page.getByRole('region', { name: 'Voice' });

async function expectToHear(page, ...names) {
  await expect
    .poll(() => page.evaluate(tonesHeard, Object.values(TONES)), { timeout: 40_000 })
    .toEqual(names.map((name) => TONES[name]));
}

/** The first byte of each frame of sound that a page sends: 2 for mu-law, and 3 for Opus. */
function formatsSent(page) {
  const formats = new Set();
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const sound = socket.url().includes('/sound') ? payload.subarray(1 + 4 * payload[0]) : [];
      // A caller may open with mu-law, until the other's greeting says that Opus is understood.
      const isOpening = formats.size === 0 && sound[0] === 2;
      if (sound.length > 8 && !isOpening) formats.add(sound[0]);
    }),
  );
  return formats;
}

test('with UDP blocked between two homes, sound arrives through Parlor', async ({
  parlor,
  networks,
  phone,
  launchOptions,
}) => {
  networks.blockUdp(true);
  await parlor.start({
    flags: ['--open', ...certify(parlor.folder)],
    within: networks.enter(0),
    address: Networks.ADDRESS,
  });
  const homes = await Promise.all(
    [1, 2].map((home) => networks.browserIn(home, parlor.folder, launchOptions)),
  );
  const open = async (name, browser) => {
    const page = await phone({
      ...NARROW,
      browser,
      ignoreHTTPSErrors: true,
      permissions: ['microphone'],
    });
    await page.addInitScript(wireSound, TONES[name]);
    return page;
  };
  const [ana, ben, cy] = [
    await open('Ana', homes[0]),
    await open('Ben', homes[1]),
    await open('Cy', homes[1]),
  ];
  // As in Safari before 26.
  await cy.addInitScript(() => delete window.AudioDecoder && delete window.AudioEncoder);
  const formats = formatsSent(ana);
  const link = await host(ana, `https://${Networks.ADDRESS}:${parlor.port}`, 'Ana', 'Uno');
  await join(ben, link, 'Ben');
  await join(cy, link, 'Cy');
  for (const page of [ana, ben, cy]) await button(page, 'Table talk').tap();
  await expect(panel(ana)).toContainText('A direct call shows your internet address');
  await look(ana, 'voice-before');

  for (const page of [ana, ben]) await button(page, 'Join voice').tap();
  await expectToHear(ana, 'Ben');
  await expectToHear(ben, 'Ana');
  await expect(panel(ana)).toContainText('Sound with Ben is relayed through Parlor');
  await expect.poll(() => [...formats]).toEqual([3]);

  await test.step('someone with no Opus joins, who has a direct route to Ben', async () => {
    await button(cy, 'Join voice').tap();
    await expectToHear(cy, 'Ana', 'Ben');
    await expectToHear(ana, 'Ben', 'Cy');
    await expectToHear(ben, 'Ana', 'Cy');
    expect([...formats]).toEqual([3, 2]);
    await look(ana, 'voice-relayed');
    await button(ana, 'Mute').tap();
    await expectToHear(ben, 'Cy');
    await button(ana, 'Unmute').tap();
  });

  await test.step('two on one sofa use one phone', async () => {
    await button(cy, 'We are in the same room').tap();
    await look(cy, 'voice-room');
    await button(cy, 'Ben').tap();
    await expectToHear(cy);
    await expectToHear(ben, 'Ana');
    await expectToHear(ana, 'Ben');
    await look(cy, 'voice-shared');
    await button(ben, 'Leave voice').tap();
    await expectToHear(cy, 'Ana');
    await expectToHear(ana);
    await button(cy, 'Unmute').tap();
    await expectToHear(ana, 'Cy');
  });

  await test.step('a restart is survived, and a direct route is taken once there is one', async () => {
    await parlor.kill();
    await expectToHear(ana);
    await parlor.start();
    await expectToHear(ana, 'Cy');
    networks.blockUdp(false);
    for (const page of [ana, cy])
      await expect(panel(page)).not.toContainText(/relayed|connecting/, { timeout: 40_000 });
    await parlor.kill();
    await expectToHear(cy, 'Ana');
  });
});
