import { type Chunk, RATE } from './samples';

/** Opus takes 24 kbit/s, and needs WebCodecs. Any browser can do mu-law, at 128. */
export type Format = 'opus' | 'mu-law';

const OPUS = { codec: 'opus', sampleRate: RATE, numberOfChannels: 1 };
const OPUS_BITRATE = 24_000;
const MU = 255;
const LARGEST_BYTE = 127;

export async function canDecodeOpus(): Promise<boolean> {
  if (!('AudioDecoder' in globalThis)) return false;
  return (await AudioDecoder.isConfigSupported(OPUS).catch(() => undefined))?.supported ?? false;
}

export function compress(samples: Float32Array): Uint8Array {
  const level = (sample: number): number =>
    (Math.sign(sample) * Math.log1p(MU * Math.min(1, Math.abs(sample)))) / Math.log1p(MU);
  const bytes = Int8Array.from(samples, (sample) => Math.round(LARGEST_BYTE * level(sample)));
  return new Uint8Array(bytes.buffer);
}

export function expand(bytes: Uint8Array): Float32Array<ArrayBuffer> {
  const sample = (level: number): number =>
    (Math.sign(level) * ((1 + MU) ** Math.abs(level) - 1)) / MU;
  return Float32Array.from(Int8Array.from(bytes), (byte) => sample(byte / LARGEST_BYTE));
}

export class Encoder {
  #emit: (format: Format, sound: Uint8Array) => void;
  /** It closes itself if it cannot do Opus. */
  #opus: AudioEncoder | undefined;
  #microseconds = 0;

  constructor(emit: (format: Format, sound: Uint8Array) => void) {
    this.#emit = emit;
    if (!('AudioEncoder' in globalThis)) return;
    const output = (chunk: EncodedAudioChunk): void => {
      const sound = new Uint8Array(chunk.byteLength);
      chunk.copyTo(sound);
      emit('opus', sound);
    };
    this.#opus = new AudioEncoder({ output, error: () => undefined });
    this.#opus.configure({ ...OPUS, bitrate: OPUS_BITRATE });
  }

  encode({ samples, rate }: Chunk, wanted: Format): void {
    if (wanted !== 'opus' || this.#opus?.state !== 'configured')
      return this.#emit('mu-law', compress(samples));
    const sound = new AudioData({
      format: 'f32',
      sampleRate: rate,
      numberOfChannels: 1,
      numberOfFrames: samples.length,
      timestamp: this.#microseconds,
      data: samples,
    });
    this.#microseconds += sound.duration;
    this.#opus.encode(sound);
    sound.close();
  }

  close(): void {
    if (this.#opus?.state === 'configured') this.#opus.close();
  }
}

export class Decoder {
  #emit: (chunk: Chunk) => void;
  #opus: AudioDecoder | undefined;

  constructor(emit: (chunk: Chunk) => void) {
    this.#emit = emit;
  }

  decode(format: Format, data: Uint8Array<ArrayBuffer>): void {
    if (format === 'mu-law') return this.#emit({ samples: expand(data), rate: RATE });
    if (!('AudioDecoder' in globalThis)) return;
    // One bad frame closes it.
    if (this.#opus?.state !== 'configured') {
      this.#opus = new AudioDecoder({
        output: (sound) => this.#pass(sound),
        error: () => undefined,
      });
      this.#opus.configure(OPUS);
    }
    this.#opus.decode(new EncodedAudioChunk({ type: 'key', timestamp: 0, data }));
  }

  close(): void {
    if (this.#opus?.state === 'configured') this.#opus.close();
  }

  #pass(sound: AudioData): void {
    const samples = new Float32Array(sound.numberOfFrames);
    sound.copyTo(samples, { planeIndex: 0, format: 'f32-planar' });
    this.#emit({ samples, rate: sound.sampleRate });
    sound.close();
  }
}
