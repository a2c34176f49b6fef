import { accountApi } from '../net/account';
import type { Note } from './note';

const OBSTACLES = {
  insecure:
    'Browsers allow notifications only on HTTPS, and this page is not. Ask whoever runs Parlor for an https:// address.',
  unsupported:
    'This browser has no notifications. On an iPhone with iOS 16.4 or newer, tap Share and then Add to Home Screen, and open Parlor from there.',
  off: 'Whoever runs this Parlor has not turned notifications on.',
  blocked: 'Notifications are blocked. Allow them for this site in your browser’s settings.',
};
const NO_SERVICE = 'The browser could not reach its push service. Try again later.';

/** This browser's subscription to Web Push. */
export class Push {
  isOn = $state(false);
  /** Why it cannot be turned on, and what to do. */
  obstacle = $state('');
  #subscribe: (() => Promise<PushSubscription>) | undefined;
  #manager: PushManager | undefined;

  async load(): Promise<void> {
    const { key, subscribed } = await accountApi.push();
    // First, since nothing that the player could do would then help.
    if (!key) return void (this.obstacle = OBSTACLES.off);
    if (!isSecureContext) return void (this.obstacle = OBSTACLES.insecure);
    if (!('PushManager' in window)) return void (this.obstacle = OBSTACLES.unsupported);
    const manager = (this.#manager = (await navigator.serviceWorker.ready).pushManager);
    const existing = await manager.getSubscription();
    // One that the server does not know may have lapsed, or be bound to another key.
    if (!subscribed) await existing?.unsubscribe();
    this.isOn = subscribed && existing !== null;
    this.#subscribe = () => manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    this.#noteRefusal();
  }

  /** Safari asks for permission only straight after a tap, so nothing is awaited first. */
  async turnOn(): Promise<void> {
    const subscription = await this.#subscribe?.().catch(() => undefined);
    this.#noteRefusal();
    if (subscription) await accountApi.subscribe(subscription);
    else if (Notification.permission === 'granted') throw new Error(NO_SERVICE);
    this.isOn = subscription !== undefined;
  }

  async turnOff(): Promise<void> {
    await accountApi.unsubscribe();
    this.isOn = false;
    await (await this.#manager?.getSubscription())?.unsubscribe();
  }

  #noteRefusal(): void {
    if (Notification.permission === 'denied') this.obstacle = OBSTACLES.blocked;
  }
}

/** A hidden page may keep its socket, and then the server sends no push. */
export async function notifyIfHidden({ title, body, url, tag }: Note): Promise<void> {
  if (!document.hidden || !('PushManager' in window)) return;
  const worker = await navigator.serviceWorker.ready;
  if (await worker.pushManager.getSubscription())
    await worker.showNotification(title, { body, tag, data: url, icon: '/icon-192.png' });
}
