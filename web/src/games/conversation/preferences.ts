import { Remembered } from '../../lib/remembered.svelte';

export const music = new Remembered('conversation.music', true);
