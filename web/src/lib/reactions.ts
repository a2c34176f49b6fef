import { SvelteMap } from 'svelte/reactivity';
import type { Reaction } from '#generated/protocol';
import { t } from './messages.svelte';

interface Labelled {
  emoji: string;
  readonly label: string;
}

function labelled(emoji: string, words: () => string): Labelled {
  return {
    emoji,
    get label() {
      return words();
    },
  };
}

export const REACTIONS: Record<Reaction, Labelled> = {
  applause: labelled('👏', () => t('reaction-applause')),
  laugh: labelled('😂', () => t('reaction-laugh')),
  wow: labelled('😮', () => t('reaction-wow')),
  oops: labelled('😬', () => t('reaction-oops')),
  hmm: labelled('🤔', () => t('reaction-hmm')),
  thanks: labelled('🙏', () => t('reaction-thanks')),
};

const WORN_MS = 2500;

/** The reaction beside each face, by its person's or bot's key. */
export const worn = new SvelteMap<number, Reaction>();

export function wear(key: number, reaction: Reaction): void {
  worn.set(key, reaction);
  setTimeout(() => worn.get(key) === reaction && worn.delete(key), WORN_MS);
}
