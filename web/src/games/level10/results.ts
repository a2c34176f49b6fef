import type { RoundResult } from '#generated/level10';
import type { Level10Match } from './turn.svelte';

export function headline(match: Level10Match, { went_out }: RoundResult): string {
  return went_out === null ? 'The round is blocked' : `${match.who(went_out)} went out!`;
}

/** What the round meant for me. */
export function verdict(match: Level10Match, result: RoundResult): string {
  const line = match.seat === null ? undefined : result.lines[match.seat];
  if (match.outcome) return 'That was the last round.';
  if (match.view.play_off)
    return result.play_off
      ? 'The play-off is dealt again.'
      : 'It is a tie, so there is a play-off.';
  if (result.went_out === null) return 'Nobody could play, so every hand counts.';
  if (!line) return 'Everyone who laid down moves up.';
  if (match.view.settings.advance === 'always') return 'Everyone moves up.';
  return line.moved_up ? 'You laid down, so you move up.' : 'You try the same level again.';
}

export function cost({ seat }: Level10Match, { lines }: RoundResult): string {
  const points = seat === null ? 0 : (lines[seat]?.points ?? 0);
  return points > 0 ? `Your hand costs you ${points} points.` : '';
}
