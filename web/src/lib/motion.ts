import { prefersReducedMotion } from 'svelte/motion';
import { muted } from './sound.svelte';

/** How long a card takes to travel. It is zero for people who ask for less motion. */
export function travelMs(): number {
  return prefersReducedMotion.current ? 0 : 320;
}

/** Lets the page show a tap before `task` builds a whole screen, which takes a slow phone several frames. */
export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

/** Turns of buzzing and resting, in milliseconds. A buzz is both a sound and a motion. */
export function vibrate(pattern: number[]): void {
  if (!muted.value && travelMs() > 0) navigator.vibrate?.(pattern);
}
