import { language } from './messages.svelte';

/** "Ana", "Ana and Jo", "Ana, Jo and Mei". */
export function list(items: readonly string[]): string {
  return new Intl.ListFormat(language().formats).format(items);
}

/** "3 tables, 2 teams": for facts in a caption. */
export function briefList(items: readonly string[]): string {
  return new Intl.ListFormat(language().formats, { style: 'narrow' }).format(items);
}

/** "Red, green or blue". */
export function either(items: readonly string[]): string {
  return new Intl.ListFormat(language().formats, { type: 'disjunction' }).format(items);
}

/** Whole sentences, one after another. Those that end in a full-width stop have their space in it. */
export function inARow(sentences: readonly (string | false | null | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /g, '$1');
}

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language().formats, options);
}

export function capitalize(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** As a person counts them. Firefox before 125 can only keep accents with their letters. */
function charactersOf(text: string): string[] {
  // eslint-disable-next-line no-restricted-syntax -- the name of a class
  return 'Segmenter' in Intl
    ? Array.from(new Intl.Segmenter().segment(text), (part) => part.segment)
    : (text.match(/\P{M}\p{M}*/gu) ?? []);
}

/** The first letter, digit or emoji of a name, whole. */
export function initial(name: string): string {
  const characters = charactersOf(name);
  const found = characters.find((character) => /[\p{L}\p{N}\p{So}]/u.test(character));
  return (found ?? characters[0] ?? '').toUpperCase();
}

/** The characters in some text, counted as the server counts them for a limit. */
export function length(text: string): number {
  return charactersOf(text.trim()).length;
}

/** A share from 0 to 1. */
export function percent(share: number): string {
  return number(share, { style: 'percent' });
}

/** "3f9a 12c4": easier to read out and compare. */
export function inFours(digits: string): string {
  return digits.replace(/.{4}(?=.)/g, '$& ');
}
