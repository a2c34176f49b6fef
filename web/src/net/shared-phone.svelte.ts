import type { Seat } from '#generated/engine';
import type { ViewMessage } from '#generated/protocol';
import type { Connection } from './connection.svelte';

/** The part of a view that everyone on the phone may know. */
export type Outline = Pick<ViewMessage, 'seq' | 'awaiting' | 'sharing' | 'ready' | 'may_take_back'>;

/** Who is holding a phone that several people play on. The table sends it only that person's view. */
export class SharedPhone {
  /** Who has picked it up, even if their view is still on its way. */
  holder = $state<Seat | null>(null);
  /** Who has it, or had it last. */
  lastHolder = $state<Seat | null>(null);
  latest = $state.raw<Outline>();
  #connection: () => Connection;

  constructor(connection: () => Connection) {
    this.#connection = connection;
  }

  /** Empty unless several of the match's players share it. */
  get seats(): Seat[] {
    return this.latest?.sharing ?? [];
  }

  /** The same, with the last holder first. */
  get byRecency(): Seat[] {
    return [...this.seats].sort(
      (a, b) => Number(b === this.lastHolder) - Number(a === this.lastHolder),
    );
  }

  /** Those of them that the match waits for. */
  get awaited(): Seat[] {
    return this.seats.filter((seat) => this.latest?.awaiting.includes(seat));
  }

  /** Whether a view is for whoever holds the phone. If not, as on a new socket, it asks for theirs. */
  admits({ seat, seq, awaiting, ready, may_take_back, ...view }: ViewMessage): boolean {
    // The last hand on a phone stays hidden until it is picked up, since those who have gone may be looking.
    const isLastHand =
      !view.sharing &&
      !view.outcome &&
      seat !== null &&
      this.seats.includes(seat) &&
      seat !== this.holder;
    const sharing = isLastHand ? [seat] : view.sharing;
    this.latest = { seq, awaiting, sharing, ready, may_take_back };
    if (this.holder !== null && !sharing?.includes(this.holder)) this.holder = null;
    if (!sharing || seat === this.holder) return true;
    if (!isLastHand) this.#tellTable();
    return false;
  }

  hold(seat: Seat | null): void {
    [this.holder, this.lastHolder] = [seat, seat ?? this.lastHolder];
    this.#tellTable();
  }

  reset(): void {
    [this.holder, this.lastHolder, this.latest] = [null, null, undefined];
  }

  #tellTable(): void {
    const seat = this.holder;
    this.#connection().commands.give({ type: 'hold', seat }, (fate) => {
      if (fate === 'refused' && this.holder === seat) this.holder = null;
    });
  }
}
