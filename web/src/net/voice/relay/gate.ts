/** The root mean square, of 1, below which a frame is silence. Soft speech is well above it. */
const THRESHOLD = 0.003;
/** Half a second, so that the ends of words are not cut off. */
const HOLD_FRAMES = 25;

type Frame = Float32Array<ArrayBuffer>;

/** Holds silence back, since a home's link may carry it to seven people. */
export class SpeechGate {
  #left = 0;
  #heldBack: Frame[] = [];

  /** The frames to send now. Speech brings the one before it, where the word may have begun. */
  pass(frame: Frame): Frame[] {
    const energy = frame.reduce((sum, sample) => sum + sample * sample, 0);
    this.#left = Math.sqrt(energy / frame.length) > THRESHOLD ? HOLD_FRAMES : this.#left - 1;
    if (this.#left > 0) return [...this.#heldBack.splice(0), frame];
    this.#heldBack = [frame];
    return [];
  }
}
