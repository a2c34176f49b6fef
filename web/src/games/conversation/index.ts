import type { Game } from '../../ui/game';
import Art from './Art.svelte';

export const conversation: Game = {
  id: 'conversation',
  name: 'Conversation',
  tagline: 'Link up together',
  players: '1–2 players',
  together: { fewest: 2, most: 2, bots: true, takes: 'About 10 minutes' },
  tint: '#a9d8bd',
  modes: [
    {
      label: 'Together',
      hint: 'Three conversations, with a friend or a bot.',
      settings: { mode: 'coop' },
    },
    {
      label: 'The Journey',
      hint: 'Your own story. If you have begun it, Create takes you back there.',
      settings: { mode: 'journey' },
    },
  ],
  Art,
  load: async () => (await import('./screens')).screens,
};
