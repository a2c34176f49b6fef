// The service worker shows notifications, and a page of its own when there is no signal. It caches
// nothing, so it can never serve an old page or keep a hand.

import offlinePage from './offline.html?raw';
import { fillPage, type Push, wordsOf } from './words';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode !== 'navigate' || url.startsWith(`${self.origin}/api/`)) return;
  const offline = (): Response =>
    new Response(fillPage(offlinePage), { status: 503, headers: { 'content-type': 'text/html' } });
  event.respondWith(fetch(event.request).catch(offline));
});

self.addEventListener('push', (event) => {
  const push = event.data?.json() as Push;
  const { title, ...words } = wordsOf(push);
  const options = {
    ...words,
    tag: push.tag,
    data: push.url,
    icon: '/icon-192.png',
    renotify: true,
  };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(new URL(event.notification.data as string, self.origin).href));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)));

/** Uses a window that is at that table or on the home page. One at another table is left there. */
async function open(url: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window' });
  const there = windows.find((window) => window.url === url);
  const idle = windows.find((window) => window.url === `${self.origin}/`);
  if (there) await there.focus();
  else if (idle) await Promise.allSettled([idle.focus(), idle.navigate(url)]);
  else await self.clients.openWindow(url);
}

async function renew({
  oldSubscription,
  newSubscription,
}: PushSubscriptionChangeEvent): Promise<void> {
  const renewed =
    newSubscription ??
    (oldSubscription && (await self.registration.pushManager.subscribe(oldSubscription.options)));
  if (renewed) await fetch('/api/profile/push', { method: 'PUT', body: JSON.stringify(renewed) });
}
