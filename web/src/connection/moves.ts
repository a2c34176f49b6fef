/** A tap is a move in a game, or one entry in a form, where taps come fast and any may be undone. */
export type TapKind = 'move' | 'form';

/** How many different taps may wait behind the one in flight. */
const MAX_QUEUED: Record<TapKind, number> = { move: 2, form: 16 };

interface Sent {
  seq: number;
  action: unknown;
}

/**
 * Keeps one action in flight, so that each tap counts once however the link behaves. The server
 * refuses a repeat by its `seq`, which makes it safe to send again after reconnecting.
 */
export class Moves {
  #send: (sent: Sent) => void;
  #seq = 0;
  #inFlight: Sent | undefined;
  #queued: unknown[] = [];

  constructor(send: (sent: Sent) => void) {
    this.#send = send;
  }

  get busy(): boolean {
    return this.#inFlight !== undefined;
  }

  make(action: unknown, kind: TapKind = 'move'): void {
    const waiting = [this.#inFlight?.action, ...this.#queued].slice(kind === 'form' ? -1 : 0);
    const isRepeat = waiting.some((other) => JSON.stringify(other) === JSON.stringify(action));
    if (isRepeat || this.#queued.length >= MAX_QUEUED[kind]) return;
    this.#queued.push(action);
    this.#sendNext();
  }

  /** A view has arrived. `fresh` means that it is the first on a new socket. */
  viewed(view: { seq: number; acted: number }, fresh: boolean): void {
    this.#seq = view.seq;
    if (this.#inFlight && view.acted > this.#inFlight.seq) this.#inFlight = undefined;
    if (this.#inFlight && fresh) this.#send(this.#inFlight);
    this.#sendNext();
  }

  /** The server refused the action that answered `seq`. */
  refused(seq: number): void {
    if (this.#inFlight?.seq !== seq) return;
    this.#inFlight = undefined;
    this.#sendNext();
  }

  #sendNext(): void {
    if (this.#inFlight || this.#queued.length === 0) return;
    this.#inFlight = { seq: this.#seq, action: this.#queued.shift() };
    this.#send(this.#inFlight);
  }
}
