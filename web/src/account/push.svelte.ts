import { t } from '../lib/messages.svelte';
import { accountApi } from '../net/account';
import type { Note } from './note';

type Obstacle = 'insecure' | 'unsupported' | 'off' | 'blocked';

/** This browser's subscription to Web Push. */
export class Push {
  isOn = $state(false);
  #obstacle = $state<Obstacle>();
  #subscribe: (() => Promise<PushSubscription>) | undefined;
  #manager: PushManager | undefined;

  /** Why it cannot be turned on, and what to do. */
  get obstacle(): string {
    return this.#obstacle ? t('account-push-obstacle', { obstacle: this.#obstacle }) : '';
  }

  async load(): Promise<void> {
    const { key, subscribed } = await accountApi.push();
    // First, since nothing that the player could do would then help.
    if (!key) return void (this.#obstacle = 'off');
    if (!isSecureContext) return void (this.#obstacle = 'insecure');
    if (!('PushManager' in window)) return void (this.#obstacle = 'unsupported');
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
    else if (Notification.permission === 'granted') throw new Error(t('account-push-no-service'));
    this.isOn = subscription !== undefined;
  }

  async turnOff(): Promise<void> {
    await accountApi.unsubscribe();
    this.isOn = false;
    await (await this.#manager?.getSubscription())?.unsubscribe();
  }

  #noteRefusal(): void {
    if (Notification.permission === 'denied') this.#obstacle = 'blocked';
  }
}

/** A hidden page may keep its socket, and then the server sends no push. */
export async function notifyIfHidden({ title, body, url, tag }: Note): Promise<void> {
  if (!document.hidden || !('PushManager' in window)) return;
  const worker = await navigator.serviceWorker.ready;
  if (await worker.pushManager.getSubscription())
    await worker.showNotification(title, { body, tag, data: url, icon: '/icon-192.png' });
}
