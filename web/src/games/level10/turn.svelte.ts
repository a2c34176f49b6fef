import { untrack } from 'svelte';
import type { Seat } from '#generated/engine';
import type {
  Action,
  Card,
  Event,
  Fit,
  Fits,
  Group,
  Meld,
  Player,
  Selection,
  View,
  Way,
} from '#generated/level10';
import { Submission, notice } from '../../lib/notice.svelte';
import { Remembered } from '../../lib/remembered.svelte';
import type { Match } from '../../net/match.svelte';
import { explain } from '../../net/refusals';
import { arrange, type Held, type Order, WILD, without } from './cards';

export type Level10Match = Match<View, Action, Event>;
type Offered<Type> = Extract<Action, { type: Type }>;

/** Something to ask the player before a move can go ahead. */
export type Dilemma =
  | { kind: 'way'; ways: { makes: Group; swaps: boolean; choose: () => void }[] }
  | { kind: 'wild'; discard: () => void }
  | { kind: 'target'; targets: { seat: Seat; choose: () => void }[] };

/** Groups set out but not laid down. They outlast a pass of the phone, and are never stored. */
interface SetOut {
  round: string;
  slots: (Way<Meld> | null)[];
}

export const order = new Remembered<Order>('level10.order', 'number');
/** The latest first, one for each seat. */
let setOuts = $state.raw<SetOut[]>([]);
const MAX_SET_OUTS = 15;

/**
 * What the player is putting together: the cards picked, and the groups set out. It knows no rules:
 * it asks the server where cards could go.
 */
export class Turn {
  readonly match: Level10Match;
  dilemma = $state.raw<Dilemma | null>(null);
  #pickedKeys = $state.raw<string[]>([]);
  #known = $state.raw<{ question: string; fits: Fits } | null>(null);
  #submission = new Submission();

  readonly me: Player | undefined = $derived.by(() =>
    this.match.view.players.find((player) => player.seat === this.match.seat),
  );

  /** The stage of my own turn, if it is my turn. */
  readonly stage: View['stage'] | null = $derived.by(() => {
    const { turn, stage } = this.match.view;
    return turn !== null && turn === this.match.seat ? stage : null;
  });

  /** One entry for each group of my level, until I lay down. */
  readonly slots: SetOut['slots'] = $derived.by(() => {
    if (!this.me || this.me.laid_down) return [];
    const slots = setOuts.find(({ round }) => round === this.#round)?.slots ?? [];
    const stillHeld = without(this.match.view.hand, cardsOf(slots)) !== null;
    return this.me.needs.map((_, index) => (stillHeld ? (slots[index] ?? null) : null));
  });

  /** My cards that are not set out. */
  readonly hand: Held[] = $derived.by(() =>
    arrange(without(this.match.view.hand, cardsOf(this.slots)) ?? [], order.value),
  );

  readonly picked: Card[] = $derived(
    this.hand.filter((held) => this.isPicked(held)).map(({ card }) => card),
  );

  /** Names all that the answer for the picked cards depends on. Empty if none are picked. */
  readonly #question = $derived.by(() =>
    this.picked.length > 0 ? [this.picked, this.stage, this.match.acted].join() : '',
  );

  constructor(match: Level10Match) {
    this.match = match;
    match.beforeEvents((events) => this.#follow(events));
    $effect(() => this.#forgetCardsThatHaveGone());
    // Not on every view: other people's moves cannot change where my cards go.
    $effect(() => {
      if (this.#question && match.isConnected)
        untrack(() => void this.#fitsOfPicked().catch(() => undefined));
    });
  }

  isPicked({ key }: Held): boolean {
    return this.#pickedKeys.includes(key);
  }

  /** Whether the picked cards go in this slot or on this group, as far as we have heard. */
  fits(place: keyof Fits, index: number): boolean {
    const fit =
      this.#known?.question === this.#question ? this.#known.fits[place][index] : undefined;
    return fit !== undefined && 'ways' in fit;
  }

  offered<Type extends Action['type']>(type: Type): Offered<Type>[] {
    return this.match.actions.filter((action): action is Offered<Type> => action.type === type);
  }

  toggle(held: Held): void {
    notice.dismiss();
    const others = this.#pickedKeys.filter((key) => key !== held.key);
    this.#pickedKeys = this.isPicked(held) ? others : [...others, held.key];
  }

  /** Sets the picked cards out in a slot, with any already there. With none picked, empties it. */
  useSlot(index: number): void {
    if (this.picked.length === 0) return this.#stage(index, null);
    void this.#submission.run(async () => {
      const there = this.slots[index]?.by.cards;
      const fits = await (there ? this.#ask([...there, ...this.picked]) : this.#fitsOfPicked());
      this.#settle(fits.slots[index], (way) => this.#stage(index, way));
    });
  }

  /** Fills the slots with the level that the server has found in my hand. */
  setOutLevel(): void {
    void this.#submission.run(async () => {
      const melds = this.offered('lay_down')[0]?.groups ?? [];
      const answers = await Promise.all(melds.map((meld) => this.#ask(meld.cards)));
      const slots = answers.map(({ slots: fits }, index) => {
        const fit = fits[index];
        return (fit && 'ways' in fit && fit.ways[0]) || null;
      });
      this.#setSlots(slots);
    });
  }

  layDown(): void {
    this.match.act({ type: 'lay_down', groups: this.slots.flatMap((slot) => slot?.by ?? []) });
  }

  hit(group: number): void {
    void this.#submission.run(async () => {
      const { groups } = await this.#fitsOfPicked();
      this.#settle(groups[group], (way) => this.match.act(way.by));
    });
  }

  discard(): void {
    const [card] = this.picked;
    const aimed = this.offered('discard').filter((action) => action.card === card);
    const targets = aimed.flatMap((action) =>
      action.target === undefined
        ? []
        : { seat: action.target, choose: () => this.match.act(action) },
    );
    const discard = (): void => void (card && this.match.act({ type: 'discard', card }));
    if (targets.length > 0) this.dilemma = { kind: 'target', targets };
    else if (card === WILD && this.match.view.hand.length > 1)
      this.dilemma = { kind: 'wild', discard };
    else discard();
  }

  get #round(): string {
    return `${this.match.id}:${this.match.seat}:${this.match.view.round}:${this.me?.level}`;
  }

  #ask(cards: Card[]): Promise<Fits> {
    return this.match.ask({ cards } satisfies Selection) as Promise<Fits>;
  }

  async #fitsOfPicked(): Promise<Fits> {
    const question = this.#question;
    if (this.#known?.question === question) return this.#known.fits;
    const fits = await this.#ask(this.picked);
    this.#known = { question, fits };
    return fits;
  }

  /** Takes the only way, asks which if there are several, or says why there is none. */
  #settle<T extends Meld | Action>(fit: Fit<T> | undefined, take: (way: Way<T>) => void): void {
    if (!fit) return;
    if ('refused' in fit) return notice.show(() => explain(fit.refused));
    const ways = fit.ways.map((way) => ({
      makes: way.makes,
      swaps: 'type' in way.by && way.by.type === 'swap',
      choose: () => take(way),
    }));
    // A swap is never made by surprise, even when it is the only way.
    if (ways.length === 1 && !ways[0]?.swaps) ways[0]?.choose();
    else this.dilemma = { kind: 'way', ways };
  }

  #stage(index: number, way: Way<Meld> | null): void {
    this.#setSlots(this.slots.map((slot, at) => (at === index ? way : slot)));
    this.#pickedKeys = [];
  }

  #setSlots(slots: SetOut['slots']): void {
    const others = setOuts.filter(({ round }) => round !== this.#round);
    setOuts = [{ round: this.#round, slots }, ...others].slice(0, MAX_SET_OUTS);
  }

  /** Once I have moved, here or in another tab, what I had picked is spent. */
  #follow(events: Event[]): void {
    const spends = (event: Event): boolean =>
      event.type === 'round_ended' ||
      event.type === 'took_back' ||
      (['drew', 'took', 'laid_down', 'hit', 'swapped', 'discarded'].includes(event.type) &&
        'seat' in event &&
        event.seat === this.match.seat);
    if (!events.some(spends)) return;
    this.#pickedKeys = [];
    this.dilemma = null;
    if (events.some(({ type }) => type === 'round_ended')) this.#setSlots([]);
  }

  /** A reconnection brings no events, only a hand that may have changed. */
  #forgetCardsThatHaveGone(): void {
    const kept = this.#pickedKeys.filter((key) => this.hand.some((held) => held.key === key));
    if (kept.length < this.#pickedKeys.length) this.#pickedKeys = kept;
  }
}

function cardsOf(slots: (Way<Meld> | null)[]): Card[] {
  return slots.flatMap((slot) => slot?.by.cards ?? []);
}
