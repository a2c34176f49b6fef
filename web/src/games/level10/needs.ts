/** What a level asks for, in words. */
import type { Need } from '#generated/level10';
import { t } from '../../lib/messages.svelte';
import { briefList, list } from '../../lib/words';

/** "set of 3", "7 of one colour". */
export function needName(need: Need): string {
  return t('level10-need', need);
}

/** "a set of 3 and a run of 4". */
export function needsInFull(needs: readonly Need[]): string {
  return list(needs.map((need) => t('level10-need-in-full', need)));
}

/** "set 3, run 4". */
export function needsInBrief(needs: readonly Need[]): string {
  return briefList(needs.map((need) => t('level10-need-in-brief', need)));
}
