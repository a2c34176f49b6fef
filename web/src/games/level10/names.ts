/** What cards and groups are called. The home page draws cards, and should not have to load their names. */
import type { Card, Shape } from '#generated/level10';
import { t } from '../../lib/messages.svelte';
import { colourName } from '../../ui/hues';
import { hueOf, numberOf, WILD } from './cards';

/** "red 5", "wild", "skip". */
export function cardName(card: Card): string {
  const hue = hueOf(card);
  if (hue) return t('level10-card', { colour: colourName(hue), number: numberOf(card) });
  return card === WILD ? t('level10-card-wild') : t('level10-card-skip');
}

/** "set of 7s", "run 3–6", "green cards". */
export function shapeName(shape: Shape): string {
  switch (shape.kind) {
    case 'set':
      return t('level10-shape-set', { number: shape.number });
    case 'run': {
      const { low, high, color } = shape;
      return color
        ? t('level10-shape-colour-run', { low, high, colour: colourName(color) })
        : t('level10-shape-run', { low, high });
    }
    case 'color':
      return t('level10-shape-colour', { colour: colourName(shape.color) });
    case 'even':
      return t('level10-shape-even');
    case 'odd':
      return t('level10-shape-odd');
  }
}
