import { Meter } from '../meter';
import type { Line } from '../peer';
import { canDecodeOpus, Decoder, Encoder, type Format } from './codec';
import { SpeechGate } from './gate';
import processors from './processors?worker&url';
import { type Chunk, RATE } from './samples';
import { SoundSocket } from './socket';

/** Someone is there for this long after their last greeting, which comes each second. */
const HEARD_FOR_MS = 3000;
const GREET_EVERY_MS = 1000;
/** Below half of `RATE`, or changing the rate would fold higher sounds down into whistles. */
const CUTOFF_HZ = 7000;

/** A frame's first byte. A greeting also says what its sender can decode. */
const KINDS = ['greeting', 'greeting-with-opus', 'mu-law', 'opus'] as const;

interface Listener {
  heardAt: number;
  decodesOpus: boolean;
  decoder: Decoder;
  player: AudioWorkletNode;
  output: AudioNode;
  meter: Meter;
}

const withProcessors = new WeakSet<AudioContext>();

/** Sound that goes through Parlor, to and from those with whom there is no direct route. */
export class Relay {
  #line: Line;
  #socket: SoundSocket;
  #encoder = new Encoder((format, sound) => this.#send(format, sound));
  #gate = new SpeechGate();
  #listeners = new Map<number, Listener>();
  #capture: { source: AudioNode; node: AudioWorkletNode } | undefined;
  #decodesOpus = false;
  #greetedAt = -Infinity;
  #isClosed = false;

  constructor(line: Line, id: number, code: () => string) {
    this.#line = line;
    this.#socket = new SoundSocket(id, code, (from, frame) => this.#receive(from, frame));
    void this.#prepare();
  }

  /** Keeps the socket up, and has it serve just these people. */
  tend(now: number, ids: number[]): void {
    this.#socket.tend(now);
    if (!this.#capture) return;
    for (const id of this.#listeners.keys()) if (!ids.includes(id)) this.#drop(id);
    for (const id of ids) if (!this.#listeners.has(id)) this.#listeners.set(id, this.#listen());
    if (now - this.#greetedAt < GREET_EVERY_MS) return;
    if (this.#send(this.#decodesOpus ? 'greeting-with-opus' : 'greeting')) this.#greetedAt = now;
  }

  hears(id: number, now: number): boolean {
    return now - (this.#listeners.get(id)?.heardAt ?? -Infinity) < HEARD_FOR_MS;
  }

  meter(id: number): Meter | undefined {
    return this.#listeners.get(id)?.meter;
  }

  close(): void {
    this.#isClosed = true;
    for (const id of this.#listeners.keys()) this.#drop(id);
    this.#socket.close();
    this.#encoder.close();
    this.#capture?.source.disconnect();
    this.#capture?.node.port.postMessage(null);
    this.#capture?.node.disconnect();
  }

  /** It tries until it works, since a link that is too poor for a call may also lose a file. */
  async #prepare(attempt = 0): Promise<void> {
    const { audio, microphone } = this.#line;
    this.#decodesOpus = await canDecodeOpus();
    try {
      // Chromium remembers an address that has failed.
      const address = attempt ? `${processors}?${Date.now()}` : processors;
      if (!withProcessors.has(audio)) await audio.audioWorklet.addModule(address);
      withProcessors.add(audio);
    } catch {
      return void setTimeout(() => this.#isClosed || this.#prepare(attempt + 1), GREET_EVERY_MS);
    }
    if (this.#isClosed) return;
    const source = audio.createMediaStreamSource(microphone);
    const node = new AudioWorkletNode(audio, 'capture');
    node.port.onmessage = ({ data }: MessageEvent<Float32Array<ArrayBuffer>>) => this.#say(data);
    // Its output is silent, and some browsers run only what leads to the speaker.
    this.#lowPass(source).connect(node).connect(audio.destination);
    this.#capture = { source, node };
  }

  #lowPass(source: AudioNode): AudioNode {
    const filter = (): AudioNode =>
      new BiquadFilterNode(this.#line.audio, { frequency: CUTOFF_HZ });
    return source.connect(filter()).connect(filter());
  }

  #listen(): Listener {
    const player = new AudioWorkletNode(this.#line.audio, 'playback', { numberOfInputs: 0 });
    const output = this.#lowPass(player);
    output.connect(this.#line.audio.destination);
    const decoder = new Decoder((chunk: Chunk) => player.port.postMessage(chunk));
    const meter = new Meter(output);
    return { heardAt: -Infinity, decodesOpus: false, decoder, player, output, meter };
  }

  #drop(id: number): void {
    const listener = this.#listeners.get(id);
    listener?.decoder.close();
    listener?.player.port.postMessage(null);
    listener?.output.disconnect();
    this.#listeners.delete(id);
  }

  #say(captured: Float32Array<ArrayBuffer>): void {
    const now = performance.now();
    const present = [...this.#listeners].filter(([id]) => this.hears(id, now));
    if (present.length === 0 || this.#isClosed) return;
    const allDecodeOpus = present.every(([, { decodesOpus }]) => decodesOpus);
    for (const samples of this.#gate.pass(captured))
      this.#encoder.encode({ samples, rate: RATE }, allDecodeOpus ? 'opus' : 'mu-law');
  }

  #send(kind: (typeof KINDS)[number], sound: Uint8Array = new Uint8Array()): boolean {
    const frame = Uint8Array.of(KINDS.indexOf(kind), ...sound);
    return this.#socket.send([...this.#listeners.keys()], frame);
  }

  #receive(from: number, frame: Uint8Array<ArrayBuffer>): void {
    const [listener, kind] = [this.#listeners.get(from), KINDS[frame[0] ?? -1]];
    if (!listener || !kind) return;
    listener.heardAt = performance.now();
    if (kind.startsWith('greeting')) listener.decodesOpus = kind !== 'greeting';
    else listener.decoder.decode(kind as Format, frame.subarray(1));
  }
}
