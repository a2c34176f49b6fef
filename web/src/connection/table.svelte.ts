import type { Refusal, Seat } from '#generated/engine';
import type {
  ErrorMessage,
  SeatInfo,
  TableMessage,
  ToClient,
  ToServer,
  ViewMessage,
} from '#generated/protocol';
import { api, Refused } from '../lib/api';
import { notice } from '../lib/notice.svelte';
import { isolate } from '../lib/words';
import { Voice } from '../voice/voice.svelte';
import { Chat } from './chat.svelte';
import { Moves, type TapKind } from './moves';
import { MendingSocket } from './socket';

const OFFLINE: Refusal = {
  code: 'offline',
  message: 'The connection is lost. Try again in a moment.',
};
const NOT_SEATED: Refusal = {
  code: 'not_seated',
  message: 'You no longer have a seat at this table.',
};
const REPLAY: Refusal = { code: 'replay', message: 'This is a replay, so nothing can be played.' };
const QUERIES = { player: '', spectator: '?watch=true', screen: '?screen=true' };
/** Answers to a reconnection that trying again will not change. */
const FINAL_CODES = ['unknown_table', 'table_locked'];

/** A screen is never a player. A replay has no socket, and is fed its messages. */
export type Entrance = keyof typeof QUERIES | 'replay';

/** A message, or the news that a new socket is about to speak. */
export type TableEvent = ToClient | { type: 'found' };

export interface Placing {
  seat: SeatInfo;
  place: number;
}

interface Question {
  resolve(answer: unknown): void;
  reject(error: Refused): void;
}

/** A table as this page knows it, kept current over a socket. */
export class LiveTable {
  info = $state.raw<TableMessage | null>(null);
  view = $state.raw<ViewMessage | null>(null);
  connected = $state(false);
  /** Whether the server answers, and is waiting for its database. */
  #isHeldUp = $state(false);
  /** Whether a move is waiting for its reply. */
  busy = $state(false);
  /** Why this page can no longer be at the table. */
  gone = $state.raw<Refusal | null>(null);
  /** The last match's result, if it was put away before this person had seen it. */
  missed = $state.raw<Placing[] | null>(null);
  /** The latest hint, and the view that it is for. */
  hint = $state.raw<{ seq: number; action: unknown } | null>(null);
  /** Whether it is laid out for a big screen. */
  onSofa = $state(false);
  readonly chat = new Chat();
  readonly voice = new Voice((message) => this.#send(message));

  #outcomeSeen = false;
  #code: string;
  #entrance: Entrance;
  #socket: MendingSocket | undefined;
  #moves = new Moves((sent) => this.#send({ type: 'act', ...sent }));
  #questions: Record<number, Question> = {};
  #questionsAsked = 0;
  #listeners: ((event: TableEvent) => void)[] = [(event) => this.voice.follow(event)];

  constructor(code: string, entrance: Entrance) {
    this.#code = code;
    this.#entrance = entrance;
    if (entrance === 'replay') return;
    this.#socket = new MendingSocket({
      url: () =>
        `${location.origin.replace('http', 'ws')}/api/tables/${this.#code}/socket${this.#entrance === 'player' ? '' : QUERIES[entrance]}`,
      received: (message) => this.receive(message),
      lost: (refused) => this.#lose(refused),
    });
  }

  /** Whether nobody is there to tap, so that no screen may wait for one. */
  get isPassive(): boolean {
    return this.#entrance === 'screen' || this.#entrance === 'replay';
  }

  /** What to say while the table cannot be reached. */
  get outage(): string {
    return this.#isHeldUp ? 'Please wait. Your game is saved.' : 'Connection lost. Reconnecting…';
  }

  get isHost(): boolean {
    return this.info !== null && this.info.you === this.info.host;
  }

  /** Whether it is one person's table, which has no lobby and no invitation. */
  get isSolo(): boolean {
    return this.info?.max_players === 1;
  }

  /** Whether I may remove people and close the table. */
  get isKeeper(): boolean {
    return this.info !== null && this.info.you === this.info.keeper;
  }

  seatByKey(key: number): SeatInfo | undefined {
    return this.info?.seats.find((seat) => seat.key === key);
  }

  /** A seat's name, ready for a sentence. */
  name(seat: Seat): string {
    return isolate(this.info?.seats[seat]?.name ?? '');
  }

  act(action: unknown, kind?: TapKind): void {
    if (!this.#socket) return notice.show(REPLAY.message);
    // A move held until the link is back could no longer be corrected.
    if (!this.connected) return notice.show(OFFLINE.message);
    notice.dismiss();
    this.#moves.make(action, kind);
    this.busy = this.#moves.busy;
  }

  ask(question: unknown): Promise<unknown> {
    const id = ++this.#questionsAsked;
    return new Promise((resolve, reject) => {
      if (this.#send({ type: 'ask', id, question })) this.#questions[id] = { resolve, reject };
      else reject(new Refused(this.#socket ? OFFLINE : REPLAY));
    });
  }

  send(message: ToServer): void {
    if (this.#send(message)) notice.dismiss();
    else notice.show(OFFLINE.message);
  }

  /** Calls `listener` with each event, just before it takes effect. Returns a function that stops it. */
  listen(listener: (event: TableEvent) => void): () => void {
    this.#listeners.push(listener);
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  noteOutcomeSeen(): void {
    this.#outcomeSeen = true;
  }

  close(): void {
    this.voice.leave();
    this.#socket?.close();
  }

  receive(message: ToClient): void {
    if (!this.connected) {
      // Whatever chat there is will follow.
      this.chat.lines = [];
      this.#emit({ type: 'found' });
    }
    this.connected = true;
    this.#isHeldUp = false;
    this.#emit(message);
    switch (message.type) {
      case 'table':
        if (message.status === 'lobby' || (message.status === 'playing' && this.view?.outcome))
          this.#putMatchAway();
        this.info = message;
        this.#code = message.code;
        if (message.you !== null && this.#entrance === 'spectator') this.#entrance = 'player';
        break;
      case 'view':
        this.view = message;
        this.#moves.viewed(message, message.recap !== undefined);
        break;
      case 'chat':
        this.chat.receive(message.lines, message.whole, this.info?.seats[this.info.you ?? -1]?.key);
        break;
      case 'hint':
        this.hint = message;
        break;
      case 'answer':
        this.#takeQuestion(message.id)?.resolve(message.answer);
        break;
      case 'error':
        this.#refuse(message);
        break;
      case 'gone':
        this.#end(message.reason);
        break;
      default:
    }
    this.busy = this.#moves.busy;
  }

  #send(message: ToServer): boolean {
    return this.#socket?.send(message) ?? false;
  }

  #emit(event: TableEvent): void {
    this.#listeners.forEach((listener) => listener(event));
  }

  /** The last match's view does not fit the seats of the next. */
  #putMatchAway(): void {
    const places =
      this.#outcomeSeen || this.isSolo || this.isPassive ? undefined : this.view?.outcome?.places;
    const placings = places?.flatMap((place, index) => {
      const seat = this.info?.seats[index];
      return seat ? { seat, place } : [];
    });
    this.missed = placings?.sort((a, b) => a.place - b.place) ?? this.missed;
    this.#outcomeSeen = false;
    this.view = null;
  }

  #refuse({ error, seq, id }: ErrorMessage): void {
    if (id !== undefined) return this.#takeQuestion(id)?.reject(new Refused(error));
    if (seq !== undefined) this.#moves.refused(seq);
    // A repeat of a move that has landed: the view already shows all there is to say.
    // And a signal to someone who has just hung up is nobody's concern.
    if (!['stale', 'already_hinted', 'no_such_peer', 'not_in_voice'].includes(error.code))
      notice.show(error.message);
  }

  #takeQuestion(id: number): Question | undefined {
    const { [id]: question, ...others } = this.#questions;
    this.#questions = others;
    return question;
  }

  #lose(refused: boolean): void {
    this.connected = false;
    Object.values(this.#questions).forEach((question) => question.reject(new Refused(OFFLINE)));
    this.#questions = {};
    if (refused) void this.#findOutWhy();
  }

  /** A page cannot see why a handshake failed, so it asks over HTTP. */
  async #findOutWhy(): Promise<void> {
    try {
      // The table may have been given a new code meanwhile.
      const mine = (await api.home()).tables.find(({ id }) => id === this.info?.id);
      if (mine) return void (this.#code = mine.code);
      const { seat, obstacle } = await api.invitation(this.#code);
      if (seat === null && this.#entrance === 'player') this.#end(NOT_SEATED);
      else if (obstacle?.code === 'server_full' && this.#entrance !== 'screen') this.#end(obstacle);
    } catch (error) {
      this.#isHeldUp = error instanceof Refused && error.code === 'database_away';
      if (!(error instanceof Refused && FINAL_CODES.includes(error.code))) return;
      // Nobody is at a TV to try again, so it waits for the table to be unlocked.
      if (!(this.#entrance === 'screen' && error.code === 'table_locked')) this.#end(error);
    }
  }

  #end(reason: Refusal): void {
    this.close();
    this.gone = reason;
  }
}
