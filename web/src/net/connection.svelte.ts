import type { Refusal } from '#generated/engine';
import type { ErrorMessage, ToClient, ToServer } from '#generated/protocol';
import { t } from '../lib/messages.svelte';
import { notice } from '../lib/notice.svelte';
import { api } from './api';
import { refusal, Refused, explain } from './refusals';
import { Commands, type Fate } from './commands.svelte';
import { ReconnectingSocket } from './socket';

export const OFFLINE = refusal('offline', () => t('net-offline'));
const NOT_SEATED = refusal('not_seated.any_longer', () => t('net-not-seated'));
/** After this many, with the server answering all along, something between us is stopping sockets. */
const FAILURES_TO_BE_BLOCKED = 3;
const PATHS = {
  player: (code: string) => `tables/${code}/socket`,
  spectator: (code: string) => `tables/${code}/socket?watch=true`,
  screen: (code: string) => `tables/${code}/socket?screen=true`,
  tv: (code: string) => `tv/${encodeURIComponent(code)}/socket`,
};
/** Answers to a reconnection that trying again will not change. */
const FINAL_CODES = ['unknown_table', 'table_locked', 'removed'];
/** A repeat of something that has been done, or a signal to someone who has just hung up. */
const UNSHOWN_CODES = [
  'stale',
  'already_hinted',
  'no_such_take_back',
  'no_such_peer',
  'not_in_voice',
];

/** A screen is never a player. A TV is a screen that has a code of its own. */
export type Entrance = keyof typeof PATHS;

/** A message, or the news that a new socket is about to speak. */
export type Incoming = ToClient | { type: 'connected' };

interface Question {
  resolve(answer: unknown): void;
  reject(error: Refused): void;
}

/** The link to one table: whether it is up, and what has been asked over it. */
export class Connection {
  isUp = $state(false);
  /** Why this page can no longer be at the table. */
  gone = $state.raw<Refusal | null>(null);
  readonly commands = new Commands((message) => this.post(message));

  #code: string;
  #entrance: Entrance;
  #tableId: string | undefined;
  #socket: ReconnectingSocket;
  /** Whether the server answers, and is waiting for its database. */
  #isHeldUp = $state(false);
  #unexplainedFailures = $state(0);
  #questions: Record<number, Question> = {};
  #questionsAsked = 0;
  #listeners: ((event: Incoming) => void)[] = [];

  constructor(code: string, entrance: Entrance) {
    this.#code = code;
    this.#entrance = entrance;
    this.#socket = new ReconnectingSocket({
      url: () =>
        `${location.origin.replace('http', 'ws')}/api/${PATHS[this.#entrance](this.#code)}`,
      received: (message) => this.#receive(message),
      lost: (refused) => this.#lose(refused),
    });
  }

  get code(): string {
    return this.#code;
  }

  get isScreen(): boolean {
    return this.#entrance === 'screen' || this.#entrance === 'tv';
  }

  /** What to say while the table cannot be reached. */
  get outage(): string {
    return this.#isHeldUp ? t('net-held-up') : t('net-reconnecting');
  }

  /** Whether requests reach the server, and sockets do not. */
  get isBlocked(): boolean {
    return this.#unexplainedFailures >= FAILURES_TO_BE_BLOCKED;
  }

  /** Returns whether it could be sent, and tells nobody what comes of it. */
  post(message: ToServer): boolean {
    return this.#socket.send(message);
  }

  /** Returns whether it could be sent. If so, `then` is told what came of it. */
  command(message: ToServer, then?: (fate: Fate) => void): boolean {
    const isSent = this.commands.give(message, then);
    if (isSent) notice.dismiss();
    else notice.show(OFFLINE.message);
    return isSent;
  }

  ask(question: unknown): Promise<unknown> {
    const id = ++this.#questionsAsked;
    return new Promise((resolve, reject) => {
      if (this.post({ type: 'ask', id, question })) this.#questions[id] = { resolve, reject };
      else reject(new Refused(OFFLINE));
    });
  }

  /** Calls `listener` with each event, before those who began listening earlier. Returns a function that stops it. */
  listen(listener: (event: Incoming) => void): () => void {
    this.#listeners = [listener, ...this.#listeners];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  close(): void {
    this.#socket.close();
  }

  #receive(message: ToClient): void {
    if (!this.isUp) this.#emit({ type: 'connected' });
    [this.isUp, this.#isHeldUp, this.#unexplainedFailures] = [true, false, 0];
    if (message.type === 'gone') return this.#end(message.reason);
    this.#emit(message);
    switch (message.type) {
      case 'table':
        if (this.#entrance !== 'tv') [this.#tableId, this.#code] = [message.id, message.code];
        if (message.your_key !== null && this.#entrance === 'spectator') this.#entrance = 'player';
        break;
      case 'synced':
        this.commands.synced();
        break;
      case 'answer':
        this.#takeQuestion(message.id)?.resolve(message.answer);
        break;
      case 'error':
        this.#refuse(message);
        break;
      default:
    }
  }

  #emit(event: Incoming): void {
    this.#listeners.forEach((listener) => listener(event));
  }

  #refuse({ error, seq, id }: ErrorMessage): void {
    if (id !== undefined) return this.#takeQuestion(id)?.reject(new Refused(error));
    if (seq === undefined) this.commands.refused();
    if (!UNSHOWN_CODES.includes(error.code)) notice.show(() => explain(error));
  }

  #takeQuestion(id: number): Question | undefined {
    const { [id]: question, ...others } = this.#questions;
    this.#questions = others;
    return question;
  }

  #lose(refused: boolean): void {
    this.isUp = false;
    this.commands.lost();
    Object.values(this.#questions).forEach((question) => question.reject(new Refused(OFFLINE)));
    this.#questions = {};
    if (refused) void this.#findOutWhy();
  }

  /** A page cannot see why a handshake failed, so it asks over HTTP. */
  async #findOutWhy(): Promise<void> {
    let isStillMine = false;
    try {
      if (this.#entrance === 'tv') return void (await api.checkTv(this.#code));
      // The table may have been given a new code meanwhile.
      const mine = (await api.home()).tables.find(({ id }) => id === this.#tableId);
      [this.#code, isStillMine] = [mine?.code ?? this.#code, mine !== undefined];
      const { regular, obstacle } = await api.invitation(this.#code);
      if (!regular && this.#entrance === 'player') this.#end(NOT_SEATED);
      else if (obstacle?.code === 'not_let_in') this.#end(obstacle);
      else if (obstacle?.code === 'server_full' && !this.isScreen) this.#end(obstacle);
      else if (!this.isUp && obstacle?.code !== 'server_full') this.#unexplainedFailures += 1;
    } catch (error) {
      this.#unexplainedFailures = 0;
      this.#isHeldUp = error instanceof Refused && error.code === 'database_away';
      if (!(error instanceof Refused && FINAL_CODES.includes(error.code))) return;
      // Its code can also change between those two requests.
      if (isStillMine && error.code === 'unknown_table') return;
      // Nobody is at a TV to try again, so it waits for the table to be unlocked.
      if (!(this.isScreen && error.code === 'table_locked')) this.#end(error);
    }
  }

  #end(reason: Refusal): void {
    this.close();
    this.gone = reason;
    this.#emit({ type: 'gone', reason });
  }
}
