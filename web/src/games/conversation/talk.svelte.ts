import type { Action, Event, HandCard, RowCard, TalkView, View } from '#generated/conversation';
import { afterPaint } from '../../lib/motion';
import type { Match } from '../../net/match.svelte';

export type ConversationMatch = Match<View, Action, Event>;

/** How long a row that has ended stays on show. */
const FAREWELL_MS = 1500;

/** A row as it was when it closed or collapsed. The cards from `kept` on are leaving. */
export interface Farewell {
  row: RowCard[];
  kept: number;
  kind: 'concordance' | 'discordance' | 'collapse';
}

/** What the screen adds to a conversation: the card I have picked, and a row that is just ending. */
export class Talking {
  readonly match: ConversationMatch;
  picked = $state<number | null>(null);
  farewell = $state.raw<Farewell | null>(null);
  /** The events of the latest play. */
  latest = $state.raw<Event[]>([]);
  /** The events of my latest play, and of all since. */
  sinceMyPlay = $state.raw<Event[]>([]);
  /** The picked card, once it has been seen to rise. Its preview rearranges the row. */
  #previewed = $state<number | null>(null);
  #talk: () => TalkView;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(match: ConversationMatch, talk: () => TalkView) {
    this.match = match;
    this.#talk = talk;
    if (match.message.sharing)
      this.latest = this.sinceMyPlay = match.history.slice(
        Math.max(
          0,
          match.history.findLastIndex(({ type }) => type === 'played'),
        ),
      );
    match.beforeEvents((events) => this.#follow(events));
    match.onTakeover(() => (this.latest = []));
    $effect(() => () => clearTimeout(this.#timer));
  }

  get talk(): TalkView {
    return this.#talk();
  }

  get isMyTurn(): boolean {
    return this.talk.turn !== null && this.talk.turn === this.talk.role;
  }

  get held(): HandCard | undefined {
    return this.#previewed === null ? undefined : this.talk.hand[this.#previewed];
  }

  /** Picking a card also moves on from an ending row, so that the preview is of the real one. */
  pick(index: number): void {
    this.picked = this.picked === index ? null : index;
    afterPaint(() => ([this.farewell, this.#previewed] = [null, this.picked]));
  }

  play(gap?: number): void {
    if (this.picked !== null) this.match.act({ type: 'play', card: this.picked, gap });
  }

  #follow(events: Event[]): void {
    // A card is picked by its place, which means nothing once the hand has changed.
    const isMine = (event: Event): boolean =>
      event.type === 'helped' || (event.type === 'played' && event.by === this.talk.role);
    if (events.length === 0 || events.some(isMine)) this.picked = this.#previewed = null;
    this.sinceMyPlay = events.some(isMine) ? events : [...this.sinceMyPlay, ...events];
    this.latest = events.some(({ type }) => type === 'played')
      ? events
      : [...this.latest, ...events];

    for (const event of events) {
      if (event.type === 'collapsed')
        this.#linger({ row: event.row, kept: event.kept, kind: 'collapse' });
      if (event.type === 'closed')
        this.#linger({
          row: event.row,
          kept: event.row.length,
          kind: event.concord ? 'concordance' : 'discordance',
        });
    }
  }

  #linger(farewell: Farewell): void {
    clearTimeout(this.#timer);
    this.farewell = farewell;
    this.#timer = setTimeout(() => {
      if (this.talk.success === null) this.farewell = null;
    }, FAREWELL_MS);
  }
}
