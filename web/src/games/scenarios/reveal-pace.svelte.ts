import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { giveCues } from '../../cues/give.svelte';
import type { AnyMatch } from '../../net/match.svelte';

const BEAT_MS = 1700;

/** The pace of a Reveal: each player takes two beats. Make it while a component starts. */
export class RevealPace {
  beat = $state(prefersReducedMotion.current ? Infinity : 0);
  #players: () => number;

  constructor(match: AnyMatch, players: () => number) {
    this.#players = players;
    const isOver = $derived(this.isOver);
    $effect(() => {
      if (isOver) return;
      const ticking = setInterval(() => (this.beat += 1), BEAT_MS);
      return () => clearInterval(ticking);
    });
    const isRevealing = $derived(players() > 0);
    $effect(() => {
      // Someone who takes it all at once hears it once.
      const name = this.beat % 2 === 0 ? 'drumroll' : 'reveal';
      if (isRevealing && (!isOver || this.beat === Infinity))
        untrack(() => giveCues(match, [{ name }]));
    });
  }

  get isOver(): boolean {
    return this.beat >= 2 * this.#players();
  }

  /** Whether the reads of the player at this place are showing. */
  hasReached(place: number): boolean {
    return this.beat >= 2 * place;
  }

  /** And their choice. */
  hasOpened(place: number): boolean {
    return this.beat > 2 * place;
  }
}
