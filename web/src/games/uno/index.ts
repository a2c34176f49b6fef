import type { Game } from '../../ui/game';
import Art from './Art.svelte';
import FlipArt from './FlipArt.svelte';

export const uno: Game = {
  id: 'uno',
  name: 'Uno',
  tagline: 'Match and shed',
  players: '2–10 players',
  together: { fewest: 2, most: 10, bots: true, takes: 'About 5 minutes' },
  tint: '#f4b49a',
  Art,
  load: async () => (await import('./screens')).screensFor(false),
};

export const unoFlip: Game = {
  id: 'uno-flip',
  name: 'Uno Flip',
  tagline: 'Two sides to it',
  players: '2–10 players',
  together: { fewest: 2, most: 10, bots: true, takes: 'About 5 minutes' },
  tint: '#c6b5ee',
  Art: FlipArt,
  load: async () => (await import('./screens')).screensFor(true),
};
