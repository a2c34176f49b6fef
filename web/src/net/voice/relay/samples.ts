/** Relayed sound's samples a second, which is enough for speech. */
export const RATE = 16_000;
/** 20 ms. */
export const FRAME_SAMPLES = 320;

export interface Chunk {
  samples: Float32Array<ArrayBuffer>;
  rate: number;
}

/** Changes the rate of a sound that comes in pieces, with no click between them. */
export class Resampler {
  #previous = 0;
  #position = 0;

  convert(input: Float32Array, from: number, to: number): number[] {
    const output: number[] = [];
    for (; this.#position < input.length; this.#position += from / to) {
      const index = Math.floor(this.#position);
      const [before, after] = [input[index - 1] ?? this.#previous, input[index] ?? 0];
      output.push(before + (after - before) * (this.#position - index));
    }
    this.#position -= input.length;
    this.#previous = input.at(-1) ?? this.#previous;
    return output;
  }
}
