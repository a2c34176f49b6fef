import type { Card, Face, Line, Text, View, Zone } from '#generated/simple';
import { t } from '../../lib/messages.svelte';
import { notice } from '../../lib/notice.svelte';
import type { Match } from '../../net/match.svelte';
import { fill } from './words';

export type SimpleMatch = Match<View, unknown, Line>;

/** A control in words, and its action. */
export interface Offer {
  label: string;
  cards: Face[];
  choices: [question: string, answer: string][];
  action: unknown;
}

/** A card, with a key that tells it from its twins and outlasts the view. */
export type Placed = Card & { key: string };

export function placed({ seat, label, cards }: Zone): Placed[] {
  return cards.map((card, index) => {
    const twins = cards.slice(0, index).filter(({ face }) => face === card.face).length;
    return { ...card, key: JSON.stringify([seat, label, card.face, twins]) };
  });
}

/** What is left of `all` once `some` are taken out, if it has them. */
function without(all: Face[], some: Face[]): Face[] | undefined {
  const left = [...all];
  for (const face of some) {
    if (!left.includes(face)) return undefined;
    left.splice(left.indexOf(face), 1);
  }
  return left;
}

/** The cards that I have picked, and the offers that they may lead to. Make it while a component starts. */
export class Choosing {
  readonly match: SimpleMatch;
  readonly offers: Offer[];
  /** Those that need cards, and have all the picked ones. Each comes with the cards that it still lacks. */
  readonly open: { offer: Offer; lacks: Face[] }[];
  #picked = $state.raw<Placed[]>([]);

  constructor(match: SimpleMatch) {
    this.match = match;
    const named = (text: Text): string => fill(text, (seat) => match.name(seat));
    this.offers = $derived(
      match.view.controls.map(({ label, cards = [], choices = [] }, index) => ({
        label: named(label),
        cards,
        choices: choices.map(([question, answer]) => [named(question), answer]),
        action: match.actions[index],
      })),
    );
    this.open = $derived(
      this.offers.flatMap((offer) => {
        const lacks = without(
          offer.cards,
          this.#picked.map(({ face }) => face),
        );
        return lacks && offer.cards.length > 0 ? { offer, lacks } : [];
      }),
    );
    const acted = $derived(match.acted);
    // What I had picked is spent once I have moved.
    $effect.pre(() => {
      void acted;
      this.#picked = [];
    });
  }

  /** Whether one tap on a card is a whole move, so that no button is needed. */
  get isByOneTap(): boolean {
    const faces = this.offers.flatMap(({ cards }) => cards);
    return (
      this.offers.every(({ cards }) => cards.length <= 1) &&
      faces.every((face, index) => faces.indexOf(face) === index)
    );
  }

  isPicked({ key }: Placed): boolean {
    return this.#picked.some((one) => one.key === key);
  }

  mayPick({ face }: Placed): boolean {
    return this.open.some(({ lacks }) => lacks.includes(face));
  }

  tap(card: Placed): void {
    const only = this.isByOneTap && this.open.find(({ lacks }) => lacks[0] === card.face);
    notice.dismiss();
    if (only) this.match.act(only.offer.action);
    else if (this.isPicked(card)) this.#picked = this.#picked.filter(({ key }) => key !== card.key);
    else if (this.mayPick(card)) this.#picked = [...this.#picked, card];
    else notice.show(this.#whyNot);
  }

  get #whyNot(): string {
    if (this.#picked.length > 0) return t('simple-does-not-go');
    return fill(this.match.view.hint, (seat) => this.match.name(seat)) || t('simple-cannot-play');
  }
}
