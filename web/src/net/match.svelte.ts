import type { Outcome, Seat } from '#generated/engine';
import type { SeatInfo, ViewMessage } from '#generated/protocol';
import { notice } from '../lib/notice.svelte';
import { t } from '../lib/messages.svelte';
import { nameOf, type Who } from '../lib/seats';
import { markWaiting } from '../lib/waiting';
import { refusal, Refused } from './refusals';
import { type Connection, type Incoming, OFFLINE } from './connection.svelte';
import { Moves, type Tap } from './moves';

/** Enough to tell the last turn or two in words. */
const REMEMBERED_EVENTS = 40;
const REPLAY = refusal('replay', () => t('net-replay'));

/** Where a match is shown: at a table, or in a replay. */
export interface Surroundings {
  readonly seats: readonly SeatInfo[];
  readonly isPaused: boolean;
  /** Whether nobody is there to tap, so that no screen may wait for one. */
  readonly isPassive: boolean;
  readonly onTv: boolean;
  /** Whether everyone's sounds are played here, and not only my own. */
  readonly playsEverySound: boolean;
}

interface Pending {
  tap: Tap;
  endWait: () => void;
}

/** What a match needs of its connection. */
export type MatchLink = Pick<Connection, 'isUp' | 'post' | 'ask'>;

/** What shared parts need of a match, whatever its game. */
export type AnyMatch = Pick<
  Match,
  'around' | 'name' | 'seat' | 'awaiting' | 'isAwaited' | 'outcome'
>;

/** One match, as one viewer sees it. Without a connection, it can only be watched. */
export class Match<View = unknown, Action = unknown, Event = unknown> {
  /** Tells it from every other match. */
  readonly id: string;
  readonly around: Surroundings;
  /** The latest events, oldest first. */
  history = $state.raw<Event[]>([]);
  /** The `seq` of the latest view that came by a new socket. */
  arrivedAt = $state(0);
  /** The `seq` that brought each event of the history. */
  #seqs: number[] = [];
  #pending = $state.raw<Pending[]>([]);
  #message: ViewMessage;
  #hint = $state.raw<{ seq: number; action: unknown }>();
  #connection: MatchLink | undefined;
  #moves = new Moves((sent) => this.#connection?.post({ type: 'act', ...sent }));
  #eventListeners: ((events: Event[], next: View) => void)[] = [];
  #takeoverListeners: (() => void)[] = [];
  #moveListeners: ((action: Action) => void)[] = [];

  constructor(id: string, first: ViewMessage, around: Surroundings, connection?: MatchLink) {
    this.id = id;
    this.around = around;
    this.#connection = connection;
    this.#message = $state.raw(first);
    this.show(first);
  }

  get message(): ViewMessage {
    return this.#message;
  }

  get view(): View {
    return this.#message.view as View;
  }

  get actions(): Action[] {
    return this.#message.actions as Action[];
  }

  get seat(): Seat | null {
    return this.#message.seat;
  }

  get awaiting(): Seat[] {
    return this.#message.awaiting;
  }

  get isAwaited(): boolean {
    return this.seat !== null && this.awaiting.includes(this.seat);
  }

  get outcome(): Outcome | null {
    return this.#message.outcome;
  }

  /** Changes whenever this seat moves. */
  get acted(): number {
    return this.#message.acted;
  }

  /** The hint for this view, if I have asked for one. */
  get hint(): Action | undefined {
    return this.#hint?.seq === this.#message.seq ? (this.#hint.action as Action) : undefined;
  }

  /** My moves that have had no answer, oldest first. */
  get pending(): Action[] {
    return this.#pending.map(({ tap }) => tap.action as Action);
  }

  get busy(): boolean {
    return this.#pending.length > 0;
  }

  get isConnected(): boolean {
    return this.#connection?.isUp ?? false;
  }

  name(seat: Seat): string {
    return nameOf(this.around.seats[seat]);
  }

  who(seat: Seat): Who {
    return { name: this.name(seat), you: seat === this.seat };
  }

  act(action: Action, how?: Omit<Tap<Action, View>, 'action'>): void {
    // A move held until the link is back could no longer be corrected.
    if (!this.isConnected) return notice.show((this.#connection ? OFFLINE : REPLAY).message);
    if (this.#moves.make({ action, ...how })) notice.dismiss();
    else notice.show(t('net-still-sending'));
    this.#notePending();
  }

  /** What is remembered of the events after one `seq` and up to another, and whether that is all of them. */
  between(after: number, upTo: number): { events: Event[]; isWhole: boolean } {
    const isBetween = (seq = 0): boolean => seq > after && seq <= upTo;
    const events = this.history.filter((_, index) => isBetween(this.#seqs[index]));
    return { events, isWhole: (this.#seqs[0] ?? 0) <= after + 1 };
  }

  ask(question: unknown): Promise<unknown> {
    return this.#connection?.ask(question) ?? Promise.reject(new Refused(REPLAY));
  }

  /** Calls `listener` as things happen, while the page still shows how they were. Call it while a component starts. */
  beforeEvents(listener: (events: Event[], next: View) => void): void {
    listenWhileShown(this.#eventListeners, listener);
  }

  /** Likewise when I make a move. */
  beforeMove(listener: (action: Action) => void): void {
    listenWhileShown(this.#moveListeners, listener);
  }

  /** Likewise when a seat passes to someone else, who must not be credited with its last moves. */
  onTakeover(listener: () => void): void {
    listenWhileShown(this.#takeoverListeners, listener);
  }

  show(message: ViewMessage): void {
    const events = message.events as Event[];
    this.#eventListeners.forEach((listener) => listener(events, message.view as View));
    const earlier = (message.recap as Event[] | undefined) ?? this.history;
    this.history = [...earlier, ...events].slice(-REMEMBERED_EVENTS);
    this.#seqs = [...(message.recap_seqs ?? this.#seqs), ...events.map(() => message.seq)].slice(
      -REMEMBERED_EVENTS,
    );
    if (message.recap) this.arrivedAt = message.seq;
    this.#message = message;
    this.#moves.viewed(message);
  }

  /** Takes in a message before its table does. */
  follow(event: Incoming): void {
    if (event.type === 'view') this.show(event);
    if (event.type === 'hint' && event.seat === this.seat) this.#hint = event;
    if (event.type === 'error' && event.seq !== undefined) this.#moves.refused(event.seq);
    if (event.type === 'table' && event.take_back) this.#moves.dropWaiting();
    if (event.type === 'table' && event.status === 'playing') this.#noteTakeover(event.seats);
    this.#notePending();
  }

  #notePending(): void {
    const [before, taps] = [this.#pending, this.#moves.pending];
    if (before.length + taps.length === 0) return;
    before.filter(({ tap }) => !taps.includes(tap)).forEach(({ endWait }) => endWait());
    this.#pending = taps.map((tap) => before.find((one) => one.tap === tap) ?? this.#begin(tap));
  }

  #begin(tap: Tap): Pending {
    this.#moveListeners.forEach((listener) => listener(tap.action as Action));
    return { tap, endWait: markWaiting() };
  }

  #noteTakeover(seats: SeatInfo[]): void {
    if (this.around.seats.every(({ key }, seat) => key === seats[seat]?.key)) return;
    [this.history, this.#seqs] = [[], []];
    this.#takeoverListeners.forEach((listener) => listener());
  }
}

function listenWhileShown<Listener>(listeners: Listener[], listener: Listener): void {
  $effect.pre(() => {
    listeners.push(listener);
    return () => listeners.splice(listeners.indexOf(listener), 1);
  });
}
