import { Remembered } from './remembered.svelte';

/** The id of the game that the home page offers. */
export const tonight = new Remembered('game', '');
