/** Copies what is read before or without the client: its pages, and its service worker. */
import { argumentsOf } from './locales.js';

/** Such as `{{page-title}}`. */
export const BLANK = /\{\{([\w-]+)\}\}/g;
/** The worker has no Fluent, so it gets each of these with its blanks as `{name}`. */
export const IN_WORKER = /^(note|offline)-|^(game-name-|hearts-name$)/;

const escaped = (text) => text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(html: string, locale: import('./locales.js').Locale) => string} */
export const fillPage = (html, { tag, say }) =>
  html.replace(BLANK, (_, id) => (id === 'tag' ? tag : escaped(say(id))));

/**
 * English keeps its place. Another language's copy of `index.html` is `index.es.html`, by its first subtag.
 * @type {(bundle: object, locales: import('./locales.js').Locale[], emit: (name: string, text: string) => void) => void}
 */
export function translatePages(bundle, locales, emit) {
  const [english, ...others] = locales;
  const worker = (code, locale) =>
    `const WORDS = ${JSON.stringify(wordsOf(locale, english))};${code}`;
  for (const [name, field, fill] of [
    ['index.html', 'source', fillPage],
    ['missing.html', 'source', fillPage],
    ['sw.js', 'code', worker],
  ]) {
    const blank = bundle[name][field];
    for (const locale of others)
      emit(name.replace('.', `.${locale.tag.split('-')[0]}.`), fill(blank, locale));
    bundle[name][field] = fill(blank, english);
  }
}

function wordsOf({ tag, say }, english) {
  const messages = [...english.messages].filter(([id]) => IN_WORKER.test(id));
  const words = messages.map(([id, message]) => [
    id,
    say(id, Object.fromEntries(argumentsOf(message).map((name) => [name, `{${name}}`]))),
  ]);
  const [direction, formats] = [say('language-direction'), say('language-formats')];
  return { tag, direction, formats, ...Object.fromEntries(words) };
}
