// These run on the audio thread. Each is ended by a message of null.

import { Playout } from './playout';
import { type Chunk, FRAME_SAMPLES, RATE, Resampler } from './samples';

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, kind: typeof AudioWorkletProcessor): void;

/** Posts what it hears, a frame at a time. */
class Capture extends AudioWorkletProcessor {
  #resampler = new Resampler();
  #heard: number[] = [];
  #isRunning = true;

  constructor() {
    super();
    this.port.onmessage = () => (this.#isRunning = false);
  }

  process([input]: Float32Array[][]): boolean {
    if (input?.[0]) this.#heard.push(...this.#resampler.convert(input[0], sampleRate, RATE));
    while (this.#heard.length >= FRAME_SAMPLES)
      this.port.postMessage(Float32Array.from(this.#heard.splice(0, FRAME_SAMPLES)));
    return this.#isRunning;
  }
}

/** Plays the chunks that it is posted. */
class Playback extends AudioWorkletProcessor {
  #resampler = new Resampler();
  #playout = new Playout(sampleRate);
  #isRunning = true;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Chunk | null>) => {
      if (data) this.#playout.push(this.#resampler.convert(data.samples, data.rate, sampleRate));
      else this.#isRunning = false;
    };
  }

  process(_: Float32Array[][], [output]: Float32Array[][]): boolean {
    if (output?.[0]) this.#playout.fill(output[0]);
    return this.#isRunning;
  }
}

registerProcessor('capture', Capture);
registerProcessor('playback', Playback);
