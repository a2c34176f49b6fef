import { muted } from './sound.svelte';

/** How long a card takes to travel. It is zero for people who ask for less motion. */
export function travelMs(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 320;
}

/** Turns of buzzing and resting, in milliseconds. A buzz is both a sound and a motion. */
export function vibrate(pattern: number[]): void {
  if (!muted.value && travelMs() > 0) navigator.vibrate?.(pattern);
}
