/** In seconds. The wait grows by a step each time that sound runs out in mid-speech. */
const SHORTEST_WAIT = 0.04;
const LONGEST_WAIT = 0.24;
const STEP = 0.02;
/** With this much more than the wait in hand, the oldest is late. */
const SLACK = 0.1;
/** A gap that is longer was a pause, and not a hitch in the link. */
const HITCH = 0.3;

/** Evens out sound that arrives unevenly, with as little delay as the link allows. */
export class Playout {
  #rate: number;
  #queue: number[] = [];
  #wait = SHORTEST_WAIT;
  #isPlaying = false;
  /** Seconds since it ran out. */
  #gap = Infinity;

  constructor(rate: number) {
    this.#rate = rate;
  }

  push(samples: number[]): void {
    if (!this.#isPlaying && this.#queue.length === 0) {
      const wait = this.#wait + (this.#gap < HITCH ? STEP : -STEP);
      this.#wait = Math.min(LONGEST_WAIT, Math.max(SHORTEST_WAIT, wait));
    }
    this.#queue = this.#queue.concat(samples);
    if (this.#queue.length > (this.#wait + SLACK) * this.#rate)
      this.#queue = this.#queue.slice(-Math.round(this.#wait * this.#rate));
    this.#isPlaying ||= this.#queue.length > this.#wait * this.#rate;
  }

  /** Leaves silence where it has nothing. */
  fill(output: Float32Array): void {
    if (!this.#isPlaying) return void (this.#gap += output.length / this.#rate);
    output.set(this.#queue.splice(0, output.length));
    if (this.#queue.length === 0) [this.#isPlaying, this.#gap] = [false, 0];
  }
}
