import type { Game } from '../../ui/game';
import Art from './Art.svelte';

export const level10: Game = {
  id: 'level10',
  name: 'Level 10',
  tagline: 'Sets, runs, ten levels',
  players: '2–6 players',
  together: { fewest: 2, most: 6, bots: true, takes: 'About an hour' },
  tint: 'var(--paper-2)',
  Art,
  load: async () => (await import('./screens')).screens,
};
