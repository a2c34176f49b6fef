import type { Card } from '#generated/level10';
import { type Hue, HUES } from '../../ui/hues';

export const WILD = 'W';

export type Order = 'number' | 'colour';

/** One card in a hand. Its key tells it from its twin. */
export interface Held {
  card: Card;
  key: string;
}

export function hueOf(card: Card): Hue | undefined {
  return HUES.find((hue) => hue.charAt(0).toUpperCase() === card.charAt(0));
}

export function numberOf(card: Card): string {
  return card.slice(1);
}

/** Keys a hand, which the server sends sorted by number, and puts it in `order`. */
export function arrange(cards: readonly Card[], order: Order): Held[] {
  const held = cards.map((card, index) => ({
    card,
    key: `${card}#${index - cards.indexOf(card)}`,
  }));
  const rank = ({ card }: Held): number => {
    const hue = hueOf(card);
    return hue ? HUES.indexOf(hue) : HUES.length;
  };
  return order === 'colour' ? held.sort((a, b) => rank(a) - rank(b)) : held;
}

/** `cards` less `taken`, counting twins, or null if any is missing. */
export function without(cards: readonly Card[], taken: readonly Card[]): Card[] | null {
  const rest = [...cards];
  for (const card of taken) {
    if (!rest.includes(card)) return null;
    rest.splice(rest.indexOf(card), 1);
  }
  return rest;
}
