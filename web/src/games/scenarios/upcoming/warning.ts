import type { Glimpse } from '#generated/protocol';

/** What the host is told before a game leaves their setting, repeats itself, or shows guests the team's own. */
export function warning(dealt: readonly Glimpse[], hasGuests: boolean): string {
  const [others = 0, repeats = 0] = ['other_setting', 'repeat'].map(
    (kind) => dealt.filter(({ freshness }) => freshness === kind).length,
  );
  const some = (number: number): string =>
    `${number} of the next ${dealt.length} ${number === 1 ? 'is' : 'are'}`;
  const own = dealt.filter(({ source }) => source.kind === 'own').length;
  return [
    hasGuests && own > 0 && `${some(own)} your team’s own, and guests are playing.`,
    others > 0 && `Your setting is running out, so ${some(others)} from other settings.`,
    repeats > 0 && `${some(repeats)} not new to all of you.`,
  ]
    .filter(Boolean)
    .join(' ');
}
