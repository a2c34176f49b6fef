/** The words of Scenarios' library and the Journey. Views have them in English, and the server translates those that a page has been shown. */
import type { Passages, Translations } from '#generated/protocol';
import { language } from '../lib/messages.svelte';
import { call } from './api';

export interface Passage {
  text: string;
  /** Unknown for what a group has written itself. */
  lang?: string;
  /** Whether a translation is on its way, so that the English should not be shown yet. */
  isPending?: boolean;
}

/** These fit in one request's body. */
const MOST_AT_ONCE = 25;
/** After this long, the English is better than nothing. */
const PATIENCE_MS = 2000;
const RETRY_MS = 5000;

/** Rises with each answer. A translator is made while drawing, and state made then would not be watched. */
let answers = $state(0);

/** What is known in one language. */
class Translator {
  #tag: string;
  #known: Record<string, Passage | undefined> = {};
  #mayTranslate = true;
  #asked: string[] = [];
  #unsent: string[] = [];

  constructor(tag: string) {
    this.#tag = tag;
  }

  read(text: string): Passage {
    void answers;
    if (Object.hasOwn(this.#known, text)) return this.#known[text] ?? { text };
    if (!this.#asked.includes(text)) {
      this.#asked.push(text);
      if (this.#unsent.push(text) === 1) queueMicrotask(() => this.#sendAll());
    }
    return { text, isPending: this.#mayTranslate };
  }

  #sendAll(): void {
    while (this.#unsent.length > 0) void this.#send(this.#unsent.splice(0, MOST_AT_ONCE));
  }

  async #send(texts: string[]): Promise<void> {
    const impatience = setTimeout(() => {
      this.#mayTranslate = false;
      answers += 1;
    }, PATIENCE_MS);
    try {
      const reply: Translations = await call(`translations/${this.#tag}`, {
        texts,
      } satisfies Passages);
      const found = Object.entries(reply.passages).map(([english, text]) => [
        english,
        text ? { text } : { text: english, lang: 'en' },
      ]);
      const unknown = texts.map((text) => [text, undefined]);
      this.#known = { ...this.#known, ...Object.fromEntries([...unknown, ...found]) };
      this.#mayTranslate = reply.translated;
    } catch {
      this.#mayTranslate = false;
      setTimeout(() => void this.#send(texts), RETRY_MS);
    }
    clearTimeout(impatience);
    answers += 1;
  }
}

const translators: Record<string, Translator> = {};

export function passage(text: string): Passage {
  const { tag } = language();
  if (tag === 'en' || !text) return { text };
  return (translators[tag] ??= new Translator(tag)).read(text);
}

/** For a label or a message's blank, where `Passage.svelte` cannot go. */
export const told = (text: string): string => passage(text).text;
