import { SvelteMap } from 'svelte/reactivity';
import type { ToServer, VoiceMessage, VoicePeer } from '#generated/protocol';
import { notice } from '../../lib/notice.svelte';
import { UNREACHABLE } from '../api';
import type { Incoming } from '../connection.svelte';
import type { Meter } from './meter';
import { openMicrophone } from './microphone';
import type { Line, Peer, Signal } from './peer.svelte';
import { speakers } from './speakers';

/** At most one signal is sent each tick, which leaves half of the socket's rate for moves. */
const TICK_MS = 100;
/** TURN credentials last an hour, and asking to be in the call brings new ones. */
const RENEW_MS = 20 * 60 * 1000;

/** A table's voice call: each player in it is connected to each other. */
export class Voice {
  /** Everyone in the call, whether or not I am. */
  roster = $state.raw<VoicePeer[]>([]);
  isOn = $state(false);
  muted = $state(false);
  /** Why I am not in the call, though I asked to be. */
  trouble = $state('');
  /** By their id in the roster. */
  readonly peers = new SvelteMap<number, Peer>();

  #send: (message: ToServer) => boolean;
  #media: typeof import('./media') | undefined;
  #line: Line | undefined;
  #meter: Meter | undefined;
  #id: number | null = null;
  #timers: ReturnType<typeof setInterval>[] = [];
  #opening: Promise<MediaStream> | undefined;

  constructor(send: (message: ToServer) => boolean) {
    this.#send = send;
  }

  async join(): Promise<void> {
    if (this.isOn || this.#opening) return;
    this.trouble = '';
    const opening = (this.#opening = openMicrophone());
    try {
      const microphone = await opening;
      this.#media = await import('./media').catch(() => undefined);
      // The page may have left the table while the browser was asking.
      if (this.#opening === opening && this.#media) this.#begin(microphone, this.#media.Meter);
      else microphone.getTracks().forEach((track) => track.stop());
      if (!this.#media) this.trouble = `${UNREACHABLE.message} You may need to reload this page.`;
    } catch (error) {
      this.trouble = (error as Error).message;
    }
    this.#opening = undefined;
  }

  leave(): void {
    this.#opening = undefined;
    if (!this.#line) return;
    this.#timers.forEach(clearInterval);
    this.#hangUp();
    this.#line.microphone.getTracks().forEach((track) => track.stop());
    void this.#line.audio.close();
    [this.#line, this.isOn] = [undefined, false];
    this.#announce();
  }

  mute(muted: boolean): void {
    this.muted = muted;
    this.#line?.microphone.getTracks().forEach((track) => (track.enabled = !muted));
    this.#announce();
  }

  follow(event: Incoming): void {
    if (event.type === 'voice') this.#match(event);
    if (event.type === 'signal') this.peers.get(event.from)?.receive(event.data as Signal);
    if (event.type === 'error' && event.error.code === 'voice_elsewhere')
      this.#end(event.error.message);
    if (event.type === 'connected') {
      // A new socket is a new peer to everyone else.
      this.#hangUp();
      this.roster = [];
      if (this.isOn) this.#announce(true);
    }
  }

  #begin(microphone: MediaStream, SpeechMeter: typeof Meter): void {
    this.#line = { microphone, audio: new AudioContext(), configuration: {} };
    this.#meter = new SpeechMeter(this.#line.audio, microphone);
    for (const track of microphone.getTracks())
      track.onended = () => this.#end('The microphone has stopped. Join the call again.');
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS),
      setInterval(() => this.#announce(), RENEW_MS),
    ];
    this.isOn = true;
    this.mute(this.muted);
  }

  #announce(resuming = false): void {
    this.#send({ type: 'voice', on: this.isOn, muted: this.muted, resuming });
  }

  #match({ peers, you, routes }: VoiceMessage): void {
    this.roster = peers;
    if (you === null && this.#id !== null) this.#end('You have joined the call somewhere else.');
    if (!this.#line || !this.#media || you === null || !routes) return;
    this.#id = you;
    this.#line.configuration = {
      iceServers: routes.ice_servers,
      iceTransportPolicy: routes.relay_only ? 'relay' : 'all',
    };
    for (const [id, peer] of this.peers) {
      if (peers.some((listed) => listed.id === id)) continue;
      peer.close();
      this.peers.delete(id);
    }
    for (const { id } of peers)
      if (id !== you && !this.peers.has(id))
        this.peers.set(id, new this.#media.Peer(this.#line, you < id));
    for (const key of speakers)
      if (!peers.some((listed) => listed.key === key)) speakers.delete(key);
  }

  #tick(): void {
    const now = performance.now();
    if (this.#line?.audio.state === 'suspended')
      void this.#line.audio.resume().catch(() => undefined);
    for (const { id, key, muted } of this.roster) {
      const isHeard =
        id === this.#id ? this.#meter?.hearsSpeech(now) : this.peers.get(id)?.tend(now);
      if (isHeard && !muted) speakers.add(key);
      else speakers.delete(key);
    }
    for (const [to, peer] of this.peers) {
      const data = peer.takeSignal();
      if (data) return void this.#send({ type: 'signal', to, data });
    }
  }

  #hangUp(): void {
    this.peers.forEach((peer) => peer.close());
    this.peers.clear();
    speakers.clear();
    this.#id = null;
  }

  #end(reason: string): void {
    this.leave();
    this.trouble = reason;
    notice.show(reason);
  }
}
