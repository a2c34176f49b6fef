/** What the cards are called. The home page draws faces, and should not have to load their names. */
import type { Face } from '#generated/uno';
import { t } from '../../lib/messages.svelte';
import { colourName } from '../../ui/hues';
import { hueOf, symbolOf } from './faces';

/** "5", "Skip Everyone". */
export function symbolName(face: Face): string {
  return t('uno-symbol', { symbol: symbolOf(face) });
}

/** "red 5", "teal Skip Everyone", "Wild Draw Four". */
export function faceName(face: Face): string {
  const [hue, symbol] = [hueOf(face), symbolName(face)];
  return hue ? t('uno-card', { colour: colourName(hue), symbol }) : symbol;
}

/** "a red 5", "an orange 8". */
export function aCard(face: Face): string {
  return t('uno-a-card', { card: faceName(face), hue: hueOf(face) ?? 'none' });
}
