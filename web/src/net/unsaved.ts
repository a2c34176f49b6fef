/** What is typed and not saved, by team id or `me`. It is private, so it ends with the tab. */
import type { SavedDilemma, Versioned } from '#generated/protocol';
import { Remembered } from '../lib/remembered.svelte';

const inTheTab = (): Storage => sessionStorage;

export const unsavedContexts = new Remembered<Record<string, Versioned | undefined>>(
  'drafts',
  {},
  inTheTab,
);

/** Each holder's are by id. */
export const unsavedDilemmas = new Remembered<Record<string, Record<string, SavedDilemma>>>(
  'dilemmas',
  {},
  inTheTab,
);

export function noteUnsaved(holder: string, id: string, typed: SavedDilemma | undefined): void {
  const others = Object.entries(unsavedDilemmas.value[holder] ?? {}).filter(
    ([other]) => other !== id,
  );
  const entries = typed ? [...others, [id, typed] as const] : others;
  unsavedDilemmas.value = { ...unsavedDilemmas.value, [holder]: Object.fromEntries(entries) };
}

/** The next person in this tab must not find it. */
export function forgetUnsaved(): void {
  unsavedContexts.value = unsavedDilemmas.value = {};
}
