import type { RoundResult } from '#generated/uno';
import { list } from '../../lib/words';
import type { UnoMatch } from './play.svelte';

export function headline(match: UnoMatch, { went_out }: RoundResult): string {
  return went_out === null ? 'The round is blocked' : `${match.who(went_out)} went out!`;
}

export function verdict(match: UnoMatch, { went_out, winners, lines }: RoundResult): string {
  const { tally } = match.view;
  if (went_out === null)
    return `Nobody could play or draw. Lowest hand: ${list(winners.map((seat) => match.who(seat)))}.`;
  if (!tally)
    return winners.length > 1 ? 'That wins it for the whole team.' : 'The first one out wins.';
  if (tally.scoring === 'lowest') return 'Every hand counts against its holder.';
  return `That scores ${lines[went_out]?.scored} points${winners.length > 1 ? ' for the team' : ''}.`;
}
