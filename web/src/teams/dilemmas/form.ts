import type { OptionForm, SavedDilemma } from '#generated/protocol';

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
