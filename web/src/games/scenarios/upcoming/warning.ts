import type { Glimpse } from '#generated/protocol';

/** What the host is told before a game leaves their setting, or repeats itself. */
export function warning(dealt: readonly Pick<Glimpse, 'freshness'>[]): string {
  const [others = 0, repeats = 0] = ['other_setting', 'repeat'].map(
    (kind) => dealt.filter(({ freshness }) => freshness === kind).length,
  );
  const some = (number: number): string =>
    `${number} of the next ${dealt.length} ${number === 1 ? 'is' : 'are'}`;
  return [
    others > 0 && `Your setting is running out, so ${some(others)} from other settings.`,
    repeats > 0 && `${some(repeats)} not new to all of you.`,
  ]
    .filter(Boolean)
    .join(' ');
}
