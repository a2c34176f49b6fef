import { Coturn } from './support/coturn';
import { button, expect, gather, host, start, test as base } from './support/fixtures';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  coturn: async ({}, use) => {
    const coturn = new Coturn();
    await use(coturn);
    await coturn.remove();
  },
});

/** Cleaning up a sound that nobody hears would take a good part of a core. */
function leaveSoundUnprocessed() {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  navigator.mediaDevices.getUserMedia = () => ask({ audio });
}

function recordConnections() {
  const Real = RTCPeerConnection;
  window.connections = [];
  window.RTCPeerConnection = class extends Real {
    constructor(configuration) {
      super(configuration);
      window.connections.push(this);
    }
  };
}

async function call(parlor, phone, names) {
  const pages = await gather(parlor.secureUrl, phone, 'Uno', names, {
    permissions: ['microphone'],
  });
  await start(pages[0]);
  for (const page of pages) {
    await page.evaluate(recordConnections);
    if (pages.length > 2) await page.evaluate(leaveSoundUnprocessed);
    await button(page, 'Table talk').tap();
    await button(page, 'Join voice').tap();
  }
  return pages;
}

/** For each open connection: the kind of route, and how much sound has come by it. */
function listen(page) {
  return page.evaluate(() =>
    Promise.all(
      window.connections
        .filter(({ connectionState }) => connectionState === 'connected')
        .map(async (connection) => {
          const stats = await connection.getStats();
          const find = (type) => [...stats.values()].find((one) => one.type === type);
          const pair = stats.get(find('transport')?.selectedCandidatePairId);
          return {
            isRelayed: stats.get(pair?.localCandidateId)?.candidateType === 'relay',
            energy: find('inbound-rtp')?.totalAudioEnergy ?? 0,
          };
        }),
    ),
  );
}

async function expectAllHear(pages, isRelayed) {
  for (const page of pages) {
    const heard = async () =>
      (await listen(page)).map((line) => line.isRelayed === isRelayed && line.energy > 0.01);
    await expect.poll(heard, { timeout: 60_000 }).toEqual(pages.slice(1).map(() => true));
  }
}

test('three people hear each other directly, can mute, and are heard again after a restart', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const pages = await call(parlor, phone, ['Ana', 'Ben', 'Cy']);
  const [ana, ben] = pages;
  await expectAllHear(pages, false);

  const benInCall = ana
    .getByRole('list', { name: 'In the call' })
    .getByRole('listitem')
    .filter({ hasText: 'Ben' });
  await benInCall.locator('.speaking').waitFor();
  await button(ben, 'Mute').tap();
  await expect(benInCall).toContainText('muted');
  const sending = () =>
    window.connections.flatMap((one) => one.getSenders()).some(({ track }) => track?.enabled);
  expect(await ben.evaluate(sending)).toBe(false);
  await button(ben, 'Unmute').tap();

  await test.step('the sound does not pass through Parlor, so it goes on without it', async () => {
    await parlor.kill();
    const energy = async () => (await listen(ana)).reduce((sum, line) => sum + line.energy, 0);
    await expect.poll(energy).toBeGreaterThan((await energy()) + 0.1);
  });
  for (const page of pages) await page.evaluate(() => (window.connections.length = 0));
  await parlor.start();
  await expectAllHear(pages, false);

  await button(ben, 'Leave voice').tap();
  await expect(benInCall).toHaveCount(0);
  await expect.poll(async () => (await listen(ana)).length).toBe(1);
});

test('two people hear each other through coturn', async ({ parlor, phone, coturn }) => {
  await coturn.start();
  await parlor.start({ flags: coturn.flags });
  await expectAllHear(await call(parlor, phone, ['Ana', 'Ben']), true);
});

test('a TURN server that refuses is named, and a call that nothing carries says so', async ({
  parlor,
  phone,
  coturn,
}) => {
  await coturn.start('another secret');
  await parlor.start({ flags: coturn.flags });
  let isBlocked = true;
  const behindFilter = async (options) => {
    const page = await phone(options);
    await page.routeWebSocket(/\/sound/, (socket) =>
      isBlocked ? socket.close() : socket.connectToServer(),
    );
    return page;
  };
  const [ana] = await call(parlor, behindFilter, ['Ana', 'Ben']);
  const panel = ana.getByRole('region', { name: 'Voice' });
  await expect(panel.getByRole('alert')).toContainText('No sound gets through to Ben', {
    timeout: 40_000,
  });
  await expect(panel).not.toContainText('shows your internet address');
  isBlocked = false;
  await expect(panel).toContainText(/relayed through Parlor.*TURN server refused us/s);
  await expect(panel.getByRole('alert')).toHaveCount(0);
});

test('a refused microphone and a page without HTTPS each say what to do', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  for (const [url, advice] of [
    [parlor.secureUrl, 'The microphone was refused. Allow it'],
    [parlor.url, 'only on HTTPS'],
  ]) {
    const page = await phone({ permissions: [] });
    await host(page, url, 'Ana');
    await button(page, 'Table talk').tap();
    await button(page, 'Join voice').tap();
    await expect(page.getByRole('alert')).toContainText(advice);
  }
});
