import { markWaiting } from './waiting';

const SHOWN_MS = 6000;

/** The one message that the page is showing, usually a refusal. */
class Notice {
  #text = $state<string | (() => string)>('');
  /** Open sheets cover the page, so the topmost shows the notice instead. */
  sheets = $state(0);
  #timer: ReturnType<typeof setTimeout> | undefined;

  get text(): string {
    return typeof this.#text === 'string' ? this.#text : this.#text();
  }

  /** A function is for words that may still be on their way. */
  show(text: string | (() => string)): void {
    clearTimeout(this.#timer);
    this.#text = text;
    this.#timer = setTimeout(() => this.dismiss(), SHOWN_MS);
  }

  dismiss(): void {
    this.#text = '';
  }
}

export const notice = new Notice();

/** Runs one job at a time, so that a double tap counts once, and shows any failure. */
export class Submission {
  busy = $state(false);

  async run(job: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    notice.dismiss();
    const endWait = markWaiting();
    try {
      await job();
    } catch (error) {
      notice.show(() => (error instanceof Error ? error.message : String(error)));
    } finally {
      this.busy = false;
      endWait();
    }
  }
}
