import type { Game } from '../../ui/game';
import Art from './Art.svelte';

/** The example in docs/adding-a-game.md. It is in no catalog. */
export const auction: Game = {
  id: 'auction',
  name: 'Auction',
  tagline: 'Bid in secret',
  players: '2–5 players',
  together: { fewest: 2, most: 5, bots: true, takes: 'About 5 minutes' },
  tint: '#b9d7f0',
  Art,
  load: async () => (await import('./screens')).screens,
};
