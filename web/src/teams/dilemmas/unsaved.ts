import type { OptionForm, SavedDilemma } from '#generated/protocol';
import { Remembered } from '../../lib/remembered.svelte';

/** What is typed and not saved, by holder and then by id. It is private, so it ends with the tab. */
export const unsaved = new Remembered<Record<string, Record<string, SavedDilemma>>>(
  'dilemmas',
  {},
  () => sessionStorage,
);

export function noteUnsaved(holder: string, id: string, typed: SavedDilemma | undefined): void {
  const others = Object.entries(unsaved.value[holder] ?? {}).filter(([other]) => other !== id);
  const entries = typed ? [...others, [id, typed] as const] : others;
  unsaved.value = { ...unsaved.value, [holder]: Object.fromEntries(entries) };
}

export const blankOption = (): OptionForm => ({
  text: '',
  case: '',
  catch: '',
  outcome: '',
  value: null,
});

/** What the form holds for a dilemma, or for a new one. It has at least three options to fill. */
export function formOf(dilemma?: SavedDilemma): SavedDilemma {
  const { title = '', situation = '', options = [], twist = '' } = dilemma ?? {};
  return {
    title,
    situation,
    options: Array.from({ length: Math.max(3, options.length) }, (_, index) => ({
      ...blankOption(),
      ...options[index],
    })),
    twist,
    twist_favours: dilemma?.twist_favours ?? null,
    draft: dilemma?.draft ?? true,
    unnamed: dilemma?.unnamed ?? false,
  };
}
