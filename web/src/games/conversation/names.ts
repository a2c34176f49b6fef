/** What cards are called. The home page loads `cards.ts` for its picture, so that has no messages. */
import type { Card, Symbols } from '#generated/conversation';
import { t } from '../../lib/messages.svelte';
import { capitalize, list } from '../../lib/words';
import { type Effect, FATIGUE, type Mark, marksOf, parts } from './cards';

/** In lower case, where the language has one. */
export const markName = (symbol: Mark): string => t('conversation-symbol', { symbol });

export const effectName = (effect: Effect): string => t('conversation-effect', { effect });

export function symbolsName(symbols: Symbols): string {
  if (symbols === '?') return t('conversation-side-blank');
  return list(marksOf(symbols).map(markName).map(capitalize)) || t('conversation-side-empty');
}

/** "Circle to Triangle", whatever its effect. */
export function plainName(card: Card): string {
  if (card === FATIGUE) return t('conversation-card-fatigue');
  const { input, output } = parts(card);
  return t('conversation-card', { from: symbolsName(input), to: symbolsName(output) });
}

/** "Circle to Triangle, Observe". */
export function cardName(card: Card): string {
  const { effect } = parts(card);
  return effect
    ? t('conversation-card-with-effect', { card: plainName(card), effect: effectName(effect) })
    : plainName(card);
}
