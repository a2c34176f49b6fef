/** The root mean square, of 1, above which a sound counts as speech. */
const THRESHOLD = 0.015;
/** The mark stays on through the gaps between words. */
const HOLD_MS = 600;

/** Tells whether someone is speaking. */
export class Meter {
  #source: AudioNode;
  #analyser: AnalyserNode;
  #samples: Float32Array<ArrayBuffer>;
  #heardAt = -Infinity;

  constructor(source: AudioNode) {
    this.#source = source;
    this.#analyser = new AnalyserNode(source.context, { fftSize: 4096 });
    this.#samples = new Float32Array(this.#analyser.fftSize);
    this.#source.connect(this.#analyser);
  }

  hearsSpeech(now: number): boolean {
    this.#analyser.getFloatTimeDomainData(this.#samples);
    const energy = this.#samples.reduce((sum, sample) => sum + sample * sample, 0);
    if (Math.sqrt(energy / this.#samples.length) > THRESHOLD) this.#heardAt = now;
    return now - this.#heardAt < HOLD_MS;
  }

  close(): void {
    this.#source.disconnect();
  }
}
