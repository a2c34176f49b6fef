/** Which language the page should be in. */
import { LANGUAGES } from 'virtual:languages';
import type { Language } from './messages.svelte';
import { Remembered } from './remembered.svelte';
import { route } from './route.svelte';

/** The person's own pick. Their profile keeps it too. */
export const picked = new Remembered('language', '');
/** A TV is nobody's, so it does not follow whoever has used its browser. */
export const pickedForScreen = new Remembered('screen-language', '');
/** Whoever a shared phone is with, or is being passed to. */
export const holder = $state<{ key?: number; language?: string }>({});

const ONLY_IN_ENGLISH = ['admin', 'dev'];

export const isScreen = (): boolean => ['watch', 'tv'].includes(route.path[0] ?? '');

/** The first of these tags that Parlor has, whatever its country, or else English. */
export function closest(tags: readonly unknown[]): Language {
  const base = (tag: unknown): unknown =>
    typeof tag === 'string' && tag.toLowerCase().split(/[-_]/)[0];
  const known = tags.flatMap((tag) => LANGUAGES.filter((one) => base(one.tag) === base(tag)));
  return known[0] ?? LANGUAGES[0];
}

export function wanted(): Language {
  if (ONLY_IN_ENGLISH.includes(route.path[0] ?? '')) return LANGUAGES[0];
  const picks = isScreen() ? [pickedForScreen.value] : [holder.language, picked.value];
  return closest([...picks, ...navigator.languages]);
}
