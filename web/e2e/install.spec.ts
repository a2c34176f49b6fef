import { button, expect, fromMenu, gather, host, start, test } from './support/fixtures';
import { discard, draw, playUntil } from './support/level10';
import { PushService } from './support/push';

test('a push tells an absent player, and its notification opens the table', async ({
  parlor,
  phone,
}) => {
  const service = new PushService();
  await service.start();
  await parlor.start({
    flags: ['--push-contact', 'mailto:host@example.org', '--push-host', service.origin],
  });
  const [ana, ben] = await gather(parlor.secureUrl, phone, 'Level 10', ['Ana', 'Ben'], {
    permissions: ['notifications'],
  });
  await start(ana);
  await playUntil([ana, ben], (step, page) => page === ana);

  // The browser's own service is out of reach, so it is handed the mock's subscription.
  await ben.evaluate((subscription) => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => subscription;
  }, service.subscription);
  await fromMenu(ben, 'Notifications');
  await button(ben, 'On').tap();
  await expect(button(ben, 'On')).toHaveAttribute('aria-pressed', 'true');
  await ben.goto(parlor.secureUrl);
  // A skip gives her another turn.
  while (await ana.getByRole('heading', { name: 'Your turn' }).isVisible()) {
    await draw(ana);
    await discard(ana);
  }
  await expect.poll(() => service.messages).toHaveLength(1);
  expect(parlor.log).toMatch(/service="127.0.0.1".*503/);
  expect(parlor.log).not.toContain('/send');

  // Chromium forgets a notification that is asked for while it is still being shown.
  const [worker] = ben.context().serviceWorkers();
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.shown = new Promise((resolve) => {
      self.registration.showNotification = (...note) => show(...note).then(resolve);
    });
  });
  const devtools = await ben.context().newCDPSession(ben);
  const registered = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [one] }) => one && resolve(one.registrationId),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: parlor.secureUrl,
    registrationId: await registered,
    data: service.messages[0],
  });
  await worker.evaluate(() => self.shown);
  const shown = () =>
    ben.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [
        title,
        body,
      ]),
    );
  await expect.poll(shown).toEqual([['Your turn in Level 10', 'Ana is waiting for you.']]);

  // Nothing can tap a system notification, so the worker is sent the event.
  await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    self.dispatchEvent(new self.NotificationEvent('notificationclick', { notification }));
  });
  await expect(ben.getByRole('heading', { name: 'Your turn' })).toBeVisible();
});

test('it has a manifest with icons, and keeps the screen awake during play alone', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const [ana] = await gather(parlor.secureUrl, phone, 'Uno', ['Ana', 'Ben']);
  const { errors, data } = await (
    await ana.context().newCDPSession(ana)
  ).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const widths = await ana.evaluate(
    (icons) =>
      Promise.all(
        icons.map(
          async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width,
        ),
      ),
    JSON.parse(data).icons,
  );
  expect(widths).toEqual([192, 512]);

  // A browser with no screen grants no lock.
  await ana.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await start(ana);
  await expect.poll(() => ana.evaluate(() => window.locks)).toBe(1);
  await fromMenu(ana, 'Home');
  await expect.poll(() => ana.evaluate(() => window.locks)).toBe(0);
});

test('an open page picks up a new version by itself, once nothing typed would be lost', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await phone();
  await host(ana, parlor.url, 'Ana');
  await button(ana, 'Table talk').tap();
  await ana.getByLabel('Message').fill('Half a thought');
  // As if this page had come from an earlier build.
  await ana.evaluate(() => (document.querySelector('script').src = '/assets/index-earlier.js'));
  const isOld = () => ana.evaluate(() => document.querySelector('script').src.includes('earlier'));

  await parlor.kill();
  await Promise.all([ana.waitForResponse(`${parlor.url}/`), parlor.start()]);
  await ana.waitForTimeout(2500);
  expect(await isOld()).toBe(true);
  await button(ana, 'Send').tap();
  await Promise.all([ana.waitForEvent('load'), button(ana, 'Close').tap()]);
  expect(await isOld()).toBe(false);
  await button(ana, 'Table talk').tap();
  await expect(ana.getByRole('log')).toContainText('Half a thought');
});

test('an iPhone is not told to install Parlor for notifications that are off', async ({
  parlor,
  phone,
}) => {
  await parlor.start();
  const ana = await phone();
  await ana.addInitScript(() => delete window.PushManager);
  await host(ana, parlor.secureUrl, 'Ana');
  await fromMenu(ana, 'Notifications');
  await expect(ana.getByRole('dialog')).toContainText('has not turned notifications on');
});
