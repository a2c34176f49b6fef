import { SvelteMap } from 'svelte/reactivity';
import type { Reaction } from '#generated/protocol';

export const REACTIONS: Record<Reaction, { emoji: string; label: string }> = {
  applause: { emoji: '👏', label: 'Well played' },
  laugh: { emoji: '😂', label: 'Ha!' },
  wow: { emoji: '😮', label: 'Wow' },
  oops: { emoji: '😬', label: 'Oops' },
  hmm: { emoji: '🤔', label: 'Hmm' },
  thanks: { emoji: '🙏', label: 'Thanks' },
};

const WORN_MS = 2500;

/** The reaction beside each face, by its person's or bot's key. */
export const worn = new SvelteMap<number, Reaction>();

export function wear(key: number, reaction: Reaction): void {
  worn.set(key, reaction);
  setTimeout(() => worn.get(key) === reaction && worn.delete(key), WORN_MS);
}
