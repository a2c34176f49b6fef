import type { Refusal } from '#generated/engine';
import type { VoiceMessage, VoicePeer } from '#generated/protocol';
import { t } from '../../lib/messages.svelte';
import { notice } from '../../lib/notice.svelte';
import { inARow } from '../../lib/words';
import type { Connection, Incoming } from '../connection.svelte';
import { explain, refusal, type Refused, UNREACHABLE } from '../refusals';
import type { Call } from './call.svelte';
import { openMicrophone } from './microphone';

/** TURN credentials last an hour, and asking to be in the call brings new ones. */
const RENEW_MS = 20 * 60 * 1000;
const NOT_LOADED = refusal('unreachable.call', () =>
  inARow([UNREACHABLE.message, t('microphone-reload')]),
);
const STOPPED = refusal('microphone.stopped', () => t('microphone-stopped'));
const ELSEWHERE = refusal('voice_elsewhere', () => t('microphone-elsewhere'));

/** A table's voice call: who is in it, and whether I am. */
export class Voice {
  /** Everyone in the call, whether or not I am. */
  roster = $state.raw<VoicePeer[]>([]);
  /** Whether phones call each other directly where they can. */
  isDirect = $state(true);
  muted = $state(false);
  #trouble = $state.raw<Refusal>();
  /** Whether the trouble is that the browser gave no microphone. */
  lacksMicrophone = $state(false);
  /** The sound, while I am in it. Its code loads when I join. */
  call = $state.raw<Call>();
  #id = $state<number | null>(null);
  readonly me = $derived(this.roster.find(({ id }) => id === this.#id));

  #connection: () => Connection;
  #beside: number | null = null;
  #isSharing = false;
  #renewal: ReturnType<typeof setInterval> | undefined;
  #opening: Promise<MediaStream> | undefined;

  constructor(connection: () => Connection) {
    this.#connection = connection;
  }

  get isOn(): boolean {
    return this.call !== undefined;
  }

  /** Why I am not in the call, though I asked to be. */
  get trouble(): string {
    return this.#trouble ? explain(this.#trouble) : '';
  }

  async join(): Promise<void> {
    if (this.isOn || this.#opening) return;
    [this.#trouble, this.lacksMicrophone] = [undefined, false];
    const opening = (this.#opening = openMicrophone());
    try {
      const microphone = await opening;
      const loaded = await import('./call.svelte').catch(() => undefined);
      // The page may have left the table while the browser was asking.
      if (this.#opening === opening && loaded) this.#begin(microphone, loaded.Call);
      else microphone.getTracks().forEach((track) => track.stop());
      if (!loaded) this.#trouble = NOT_LOADED;
    } catch (error) {
      [this.#trouble, this.lacksMicrophone] = [error as Refused, true];
    }
    this.#opening = undefined;
  }

  leave(): void {
    this.#opening = undefined;
    if (!this.call) return;
    clearInterval(this.#renewal);
    this.call.close();
    [this.call, this.#id, this.#beside, this.#isSharing] = [undefined, null, null, false];
    this.#announce();
  }

  mute(muted: boolean): void {
    this.muted = muted;
    this.call?.mute(muted);
    this.#announce();
  }

  /** Says that I am in the same room as the person with this key, or with null that I am not. */
  sitBeside(key: number | null): void {
    this.#beside = key;
    this.#announce();
  }

  follow(event: Incoming): void {
    if (event.type === 'voice') this.#match(event);
    if (event.type === 'signal') this.call?.receive(event.from, event.data);
    if (event.type === 'error' && event.error.code === 'voice_elsewhere') this.#end(event.error);
    if (event.type === 'connected') {
      // A new socket is a new peer to everyone else.
      this.call?.hangUp();
      [this.roster, this.#id] = [[], null];
      if (this.isOn) this.#announce(true);
    }
  }

  #begin(microphone: MediaStream, Loaded: typeof Call): void {
    this.call = new Loaded(microphone, this.#connection());
    for (const track of microphone.getTracks()) track.onended = () => this.#end(STOPPED);
    this.#renewal = setInterval(() => this.#announce(), RENEW_MS);
    this.mute(this.muted);
  }

  #announce(resuming = false): void {
    const { isOn: on, muted } = this;
    this.#connection().post({ type: 'voice', on, muted, resuming, beside: this.#beside });
  }

  #match({ peers, you, routes, direct }: VoiceMessage): void {
    const before = this.me;
    [this.roster, this.isDirect] = [peers, direct];
    if (!this.call) return;
    if (you === null || !routes) {
      // Without me in it at all, this answers a leaving that a later joining has overtaken.
      const isElsewhere = peers.some(({ key }) => key === before?.key);
      return isElsewhere ? this.#end(ELSEWHERE) : undefined;
    }
    this.#id = you;
    const wasSharing = this.#isSharing;
    this.#isSharing = typeof this.me?.through === 'number';
    // This phone may be in a pocket, and must not begin to send unasked.
    if (wasSharing && !this.#isSharing && this.#beside !== null) {
      this.mute(true);
      notice.show(t('microphone-other-phone-left'));
    }
    this.call.match(you, peers, routes);
  }

  #end(reason: Refusal): void {
    this.leave();
    this.#trouble = reason;
    notice.show(() => explain(reason));
  }
}
