import { untrack } from 'svelte';
import type { Seat } from '#generated/engine';
import { holder } from '../../lib/language.svelte';
import { prepare } from '../../lib/messages.svelte';
import { languageOf } from '../../net/phone-languages';
import type { LiveTable } from '../../net/table.svelte';

/** Puts a shared phone in the language of whoever has it, or is to get it. Call it while a component starts. */
export function speakTo(table: LiveTable, seat: () => Seat | null | undefined): void {
  $effect(() => {
    const key = table.seats[seat() ?? -1]?.key;
    if (key === undefined) return;
    [holder.key, holder.language] = [key, languageOf(table, key).tag];
    return () => (holder.key = holder.language = undefined);
  });
  // So that passing the phone waits for nothing.
  const languages = $derived(
    table.phone.seats.map((one) => languageOf(table, table.seats[one]?.key)),
  );
  $effect(() => {
    for (const one of languages) untrack(() => prepare(one)).catch(() => undefined);
  });
}
