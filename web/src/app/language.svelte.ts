import { untrack } from 'svelte';
import { closest, picked, wanted } from '../lib/language.svelte';
import { language, show } from '../lib/messages.svelte';

const RETRY_MS = 2000;

/** Resolves once the first screen's words are here. */
export async function showFirstLanguage(): Promise<void> {
  while (!(await tryToShow())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/** Keeps the page in the language that is wanted. Call it while a component starts. */
export function followLanguage(): void {
  let failures = $state(0);
  $effect(() => {
    void [wanted(), failures];
    void untrack(tryToShow).then((isShown) => isShown || setTimeout(() => failures++, RETRY_MS));
  });
  $effect.pre(() => {
    const { tag, direction } = language();
    Object.assign(document.documentElement, { lang: tag, dir: direction });
  });

  // Plain HTTP has no service workers, and the game needs none. Each language has its own.
  const { tag } = $derived(closest([picked.value, ...navigator.languages]));
  $effect(() => {
    const script = tag === 'en' ? '/sw.js' : `/sw.${tag.split('-')[0]}.js`;
    if ('serviceWorker' in navigator)
      navigator.serviceWorker.register(script).catch(() => undefined);
  });
}

const tryToShow = (): Promise<boolean> =>
  show(wanted()).then(
    () => true,
    () => false,
  );
