/** `scripts/translate.js` makes this of the files in `web/locales`. */
declare module 'virtual:languages' {
  interface Language {
    /** Its file's name, such as `pt-BR`. */
    tag: string;
    /** What its speakers call it. */
    name: string;
    /** The locale for its numbers, lists and plurals. */
    formats: string;
    direction: 'ltr' | 'rtl';
  }

  /** English is first. */
  export const LANGUAGES: [Language, ...Language[]];
  /** Where this build's messages are served. */
  export const FOLDER: string;
}
