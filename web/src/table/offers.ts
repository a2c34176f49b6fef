import { IS_IN_APP } from '../lib/browsers';
import { Remembered } from '../lib/remembered.svelte';
import { profile } from '../net/profile.svelte';
import type { LiveTable } from '../net/table.svelte';

export type Offer = 'browser' | 'key';

export const declined = new Remembered<Offer[]>('declined', []);

/** What to offer a regular now. A key waits until there are results to lose, and the match is over. */
export function offerAt(table: LiveTable): Offer | undefined {
  if (!table.me) return undefined;
  const isDue = {
    browser: IS_IN_APP,
    key: table.info?.lasts && table.isBetweenMatches && !profile.hasKey,
  };
  return (['browser', 'key'] as const).find((one) => isDue[one] && !declined.value.includes(one));
}
