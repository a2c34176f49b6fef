import type { Seat } from '#generated/engine';
import type { Action, View } from '#generated/uno';
import { t } from '../../lib/messages.svelte';
import { colourName } from '../../ui/hues';
import { faceName } from './names';

export function advise(action: Action, name: (seat: Seat) => string, view: View): string {
  if (action.type === 'choose') return t('uno-advice-choose', { colour: colourName(action.color) });
  if (action.type !== 'play') return t('uno-advice', { action: action.type });
  const face = view.hand.find(([handle]) => handle === action.card)?.[1] ?? '';
  const play = { card: faceName(face), call: action.uno ?? false };
  if (action.color) return t('uno-advice-wild', { ...play, colour: colourName(action.color) });
  return action.target === undefined
    ? t('uno-advice-play', play)
    : t('uno-advice-swap', { ...play, name: name(action.target) });
}
