import type { ViewMessage } from '#generated/protocol';

/** Filling in a form takes many quick taps. */
const MAX_WAITING = 16;

/** What a game knows of a tap. By default it is sent at once or not at all. */
export interface Tap<Action = unknown, View = unknown> {
  action: Action;
  /** Whether it is void once anything else has happened, as a catch is. */
  exact?: boolean;
  /** Whether it means the same once `ahead`, which is still on its way, has landed. */
  mayFollow?(ahead: Action): boolean;
  /** Whether it means the same on a later view. Without this, only a short wait is safe. */
  stillFits?(view: View): boolean;
}

type Seen = Pick<ViewMessage, 'seq' | 'acted' | 'awaiting' | 'view' | 'recap' | 'stood_in'>;
type Send = (act: { seq: number; action: unknown; exact?: boolean }) => void;

/**
 * Keeps one action in flight, so that each tap counts once, and only on the view that it was made on.
 * The server refuses a repeat by its `seq`, which makes it safe to send again after reconnecting.
 */
export class Moves {
  #send: Send;
  #seen: Seen | undefined;
  #inFlight: { tap: Tap; answers: Seen } | undefined;
  #waiting: Tap[] = [];

  constructor(send: Send) {
    this.#send = send;
  }

  /** The taps that have had no answer, oldest first. */
  get pending(): Tap[] {
    return [this.#inFlight?.tap ?? [], this.#waiting].flat();
  }

  /** Returns false if the tap had to be dropped. A repeat has been taken already. */
  make(tap: Tap): boolean {
    const ahead = this.pending.at(-1);
    if (ahead && JSON.stringify(ahead.action) === JSON.stringify(tap.action)) return true;
    const mayWait = this.pending.every(({ action }) => tap.mayFollow?.(action));
    if (!mayWait || this.#waiting.length === MAX_WAITING) return false;
    this.#waiting.push(tap);
    this.#sendNext();
    return true;
  }

  viewed(view: Seen): void {
    this.#seen = view;
    const isNewSocket = view.recap !== undefined;
    const isSmooth = !isNewSocket && view.stood_in === undefined;
    this.#waiting = this.#waiting.filter((tap) => tap.stillFits?.(view.view) ?? isSmooth);
    if (this.#inFlight && view.acted > this.#inFlight.answers.seq) this.#inFlight = undefined;
    if (isNewSocket) this.#resend(view);
    this.#sendNext();
  }

  /** The server refused the action that answered `seq`. */
  refused(seq: number): void {
    if (this.#inFlight?.answers.seq !== seq) return;
    this.#inFlight = undefined;
    this.#waiting = this.#waiting.filter((tap) => tap.stillFits?.(this.#seen?.view));
    this.#sendNext();
  }

  /** What the waiting taps were made on may be about to be undone. */
  dropWaiting(): void {
    this.#waiting = [];
  }

  #resend(view: Seen): void {
    if (!this.#inFlight) return;
    const { tap, answers } = this.#inFlight;
    // Where several answer at once, the others' answers change nothing.
    const isSameQuestion = view.seq === answers.seq || answers.awaiting.length > 1;
    if (!tap.exact && (tap.stillFits?.(view.view) ?? isSameQuestion))
      this.#send({ seq: answers.seq, action: tap.action });
    else this.#inFlight = undefined;
  }

  #sendNext(): void {
    if (this.#inFlight || !this.#seen) return;
    const tap = this.#waiting.shift();
    if (!tap) return;
    this.#inFlight = { tap, answers: this.#seen };
    this.#send({ seq: this.#seen.seq, action: tap.action, exact: tap.exact });
  }
}
