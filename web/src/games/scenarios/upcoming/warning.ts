import type { Glimpse } from '#generated/protocol';
import { t } from '../../../lib/messages.svelte';
import { inARow } from '../../../lib/words';

/** What the host is told before a game leaves their setting, repeats itself, or shows guests the team's own. */
export function warning(dealt: readonly Glimpse[], hasGuests: boolean): string {
  const [others = 0, repeats = 0] = ['other_setting', 'repeat'].map(
    (kind) => dealt.filter(({ freshness }) => freshness === kind).length,
  );
  const total = dealt.length;
  const own = dealt.filter(({ source }) => source.kind === 'own').length;
  return inARow([
    hasGuests && own > 0 && t('scenarios-warning-own', { count: own, total }),
    others > 0 && t('scenarios-warning-other-settings', { count: others, total }),
    repeats > 0 && t('scenarios-warning-repeats', { count: repeats, total }),
  ]);
}
