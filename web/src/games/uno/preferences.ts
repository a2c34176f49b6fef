import { Remembered } from '../../lib/remembered.svelte';

export const tapsTwice = new Remembered('uno.twice', false);
