import type { Game } from '../../ui/game';
import Art from './Art.svelte';

export const level10: Game = {
  id: 'level10',
  name: 'Level 10',
  tagline: 'Sets, runs, ten levels',
  players: '2–10 players',
  together: { fewest: 2, most: 10, bots: true, takes: 'About an hour' },
  crowd: { over: 6, needs: 'two decks' },
  tint: 'var(--paper-2)',
  Art,
  load: async () => (await import('./screens')).screens,
};
