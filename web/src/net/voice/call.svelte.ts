import { SvelteMap } from 'svelte/reactivity';
import type { VoicePeer, VoiceRoutes } from '#generated/protocol';
import type { Connection } from '../connection.svelte';
import { Meter } from './meter';
import { type Line, Peer, type Signal } from './peer';
import { Relay } from './relay/relay';
import { speakers } from './speakers';

/** At most one signal is sent each tick, which leaves half of the socket's rate for moves. */
const TICK_MS = 100;
/** With no direct route for this long, sound goes through Parlor until there is one. */
const RELAY_AFTER_MS = 2500;
const LOST_AFTER_MS = 12_000;

export type Route = 'connecting' | 'direct' | 'relayed' | 'lost';

/** The sound between me and each of the others, by whichever route works. */
export class Call {
  /** By their id in the roster. Nobody who shares a phone has one, and nor has anyone while I do. */
  readonly routes = new SvelteMap<number, Route>();
  /** Whether the operator's TURN server has turned down our credentials. */
  wasRefused = $state(false);

  #connection: Connection;
  #line: Line;
  #meter: Meter;
  #id: number | undefined;
  #roster: VoicePeer[] = [];
  #peers = new SvelteMap<number, { direct: Peer; heardAt: number }>();
  #relay: Relay | undefined;
  #timer = setInterval(() => this.#tick(), TICK_MS);

  constructor(microphone: MediaStream, connection: Connection) {
    const audio = new AudioContext();
    this.#connection = connection;
    this.#line = { microphone, audio, configuration: {} };
    this.#meter = new Meter(audio.createMediaStreamSource(microphone));
  }

  mute(muted: boolean): void {
    this.#line.microphone.getTracks().forEach((track) => (track.enabled = !muted));
  }

  /** Calls those who have joined, and drops those who have gone. */
  match(you: number, roster: VoicePeer[], { ice_servers, relay_only }: VoiceRoutes): void {
    [this.#id, this.#roster] = [you, roster];
    this.#line.configuration = {
      iceServers: ice_servers,
      iceTransportPolicy: relay_only ? 'relay' : 'all',
    };
    const phones = roster.filter(({ through }) => through === null).map(({ id }) => id);
    const others = phones.includes(you) ? phones.filter((id) => id !== you) : [];
    for (const id of this.#peers.keys()) if (!others.includes(id)) this.#drop(id);
    for (const id of others.filter((other) => !this.#peers.has(other)))
      this.#peers.set(id, { direct: new Peer(this.#line, you < id), heardAt: performance.now() });
    for (const key of speakers) if (!roster.some((one) => one.key === key)) speakers.delete(key);
    this.#findRoutes(performance.now());
  }

  receive(from: number, signal: unknown): void {
    this.#peers.get(from)?.direct.receive(signal as Signal);
  }

  /** Drops everyone, until the next roster. */
  hangUp(): void {
    for (const id of this.#peers.keys()) this.#drop(id);
    this.#relay?.close();
    [this.#relay, this.#id, this.#roster] = [undefined, undefined, []];
    speakers.clear();
  }

  close(): void {
    clearInterval(this.#timer);
    this.hangUp();
    this.#line.microphone.getTracks().forEach((track) => track.stop());
    void this.#line.audio.close();
  }

  #drop(id: number): void {
    this.#peers.get(id)?.direct.close();
    this.#peers.delete(id);
    this.routes.delete(id);
  }

  #tick(): void {
    const now = performance.now();
    if (this.#line.audio.state !== 'running') void this.#line.audio.resume().catch(() => undefined);
    this.#findRoutes(now);
    for (const { id, key, muted, through } of this.#roster) {
      const meters =
        id === this.#id
          ? [this.#meter]
          : [this.#peers.get(id)?.direct.meter, this.#relay?.meter(id)];
      if (!muted && through === null && meters.some((meter) => meter?.hearsSpeech(now)))
        speakers.add(key);
      else speakers.delete(key);
    }
    for (const [to, { direct }] of this.#peers) {
      const data = direct.takeSignal();
      if (data) return void this.#connection.post({ type: 'signal', to, data });
    }
  }

  #findRoutes(now: number): void {
    const stranded: number[] = [];
    for (const [id, peer] of this.#peers) {
      const downFor = peer.direct.tend(now);
      if (downFor > RELAY_AFTER_MS) stranded.push(id);
      const route = downFor === 0 ? 'direct' : this.#relay?.hears(id, now) && 'relayed';
      if (route) peer.heardAt = now;
      this.routes.set(id, route || (now - peer.heardAt > LOST_AFTER_MS ? 'lost' : 'connecting'));
    }
    this.wasRefused = stranded.some((id) => this.#peers.get(id)?.direct.wasRefused);
    if (stranded.length > 0 && this.#id !== undefined) {
      this.#relay ??= new Relay(this.#line, this.#id, () => this.#connection.code);
      this.#relay.tend(now, stranded);
    } else {
      this.#relay?.close();
      this.#relay = undefined;
    }
  }
}
