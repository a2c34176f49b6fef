import type { RoundResult } from '#generated/uno';
import { t } from '../../lib/messages.svelte';
import { list } from '../../lib/words';
import type { UnoMatch } from './play.svelte';

export function headline(match: UnoMatch, { went_out }: RoundResult): string {
  return went_out === null ? t('uno-blocked') : t('uno-went-out', match.who(went_out));
}

export function verdict(match: UnoMatch, { went_out, winners, lines }: RoundResult): string {
  const { tally } = match.view;
  if (went_out === null) {
    const names = winners.map((seat) => t('uno-name-or-you', match.who(seat)));
    return t('uno-verdict-blocked', { names: list(names) });
  }
  const team = winners.length > 1;
  if (!tally) return t('uno-verdict-single', { team });
  if (tally.scoring === 'lowest') return t('uno-verdict-lowest');
  return t('uno-verdict-points', { team, count: lines[went_out]?.scored ?? 0 });
}
