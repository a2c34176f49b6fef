import type { TableMessage, TempoInfo } from '#generated/protocol';
import { t } from '../lib/messages.svelte';

export function summarizeTempo(
  { stand_ins, turn_seconds }: TempoInfo,
  { hints, take_backs }: TableMessage,
): string {
  return [
    t('lobby-summary-stand-ins', { on: stand_ins }),
    turn_seconds
      ? t('lobby-summary-timer', { seconds: turn_seconds })
      : t('lobby-summary-no-timer'),
    hints && t('lobby-summary-hints'),
    take_backs === false && t('lobby-summary-no-take-backs'),
  ]
    .filter(Boolean)
    .join(' · ');
}
