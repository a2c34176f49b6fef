/** The languages of the people who share this phone. */
import { closest, picked } from '../lib/language.svelte';
import type { Language } from '../lib/messages.svelte';
import { notice } from '../lib/notice.svelte';
import { Remembered } from '../lib/remembered.svelte';
import { call } from './api';
import type { LiveTable } from './table.svelte';

/** By table and key. Only someone who has no phone of their own has it saved in their profile too. */
const pickedHere = new Remembered<Record<string, string>>(
  'phone-languages',
  {},
  () => sessionStorage,
);

/** Someone who has picked none has that of the phone's owner. */
export function languageOf({ info, myKey }: LiveTable, key: number | undefined): Language {
  const saved = info?.regulars.find((one) => one.key === key)?.language;
  const own = key === myKey ? [] : [pickedHere.value[`${info?.id}:${key}`], saved];
  return closest([...own, picked.value, ...navigator.languages]);
}

/** What `LanguageSwitch` needs to pick for someone else on this phone. */
export function switchFor(
  table: LiveTable,
  key: number,
): { name: string; language: string; pick: (tag: string) => void } {
  const { info, myKey } = table;
  const regular = info?.regulars.find((one) => one.key === key);
  function pick(language: string): void {
    pickedHere.value = { ...pickedHere.value, [`${info?.id}:${key}`]: language };
    if (regular?.added_by !== myKey) return;
    call(`tables/${info?.code}/companion/language?key=${key}`, { language }, 'PUT').catch(
      (error: Error) => notice.show(() => error.message),
    );
  }
  return { name: regular?.name ?? '', language: languageOf(table, key).tag, pick };
}
