import { type Envelope, sound } from '../lib/sound.svelte';

/** Filtered noise, which is what cards and drums are made of. */
export interface Rustle extends Envelope {
  hertz: number;
  sweepsTo?: number;
}

let noise: AudioBuffer | undefined;

function makeNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate / 4, sampleRate });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

export function playRustle({ hertz, sweepsTo = hertz, ...envelope }: Rustle): void {
  sound(envelope, (context, start, end) => {
    const source = new AudioBufferSourceNode(context, {
      buffer: (noise ??= makeNoise(context)),
      loop: true,
    });
    const filter = new BiquadFilterNode(context, { type: 'bandpass' });
    filter.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(sweepsTo, end);
    source.start(start);
    source.stop(end);
    return source.connect(filter);
  });
}
