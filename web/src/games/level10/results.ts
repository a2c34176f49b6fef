import type { RoundResult } from '#generated/level10';
import { t } from '../../lib/messages.svelte';
import type { Level10Match } from './turn.svelte';

export function headline(match: Level10Match, { went_out }: RoundResult): string {
  return went_out === null ? t('level10-blocked') : t('level10-went-out', match.who(went_out));
}

/** What the round meant for me. */
export function verdict(match: Level10Match, result: RoundResult): string {
  const line = match.seat === null ? undefined : result.lines[match.seat];
  if (match.outcome) return t('level10-verdict-last');
  if (match.view.play_off)
    return result.play_off ? t('level10-verdict-play-off-again') : t('level10-verdict-tie');
  if (result.went_out === null) return t('level10-verdict-blocked');
  if (!line) return t('level10-verdict-watching');
  if (match.view.settings.advance === 'always') return t('level10-verdict-everyone');
  return line.moved_up ? t('level10-verdict-up') : t('level10-verdict-stay');
}

export function cost({ seat }: Level10Match, { lines }: RoundResult): string {
  const points = seat === null ? 0 : (lines[seat]?.points ?? 0);
  return points > 0 ? t('level10-cost', { count: points }) : '';
}
