import type { Game } from '../../ui/game';
import Art from './Art.svelte';

export const scenarios: Game = {
  id: 'scenarios',
  name: 'Scenarios',
  tagline: 'Read your friends',
  players: '1–12 players',
  together: { fewest: 2, most: 12, bots: false, takes: '5 to 60 minutes' },
  tint: '#b3d3ea',
  modes: [
    {
      label: 'Quick Round',
      hint: 'A few dilemmas, about five minutes each.',
      settings: { mode: 'quick' },
    },
    {
      label: 'Story',
      hint: 'About 25 minutes. Your choices steer the plot.',
      settings: { mode: 'story' },
    },
    {
      label: 'Campaign',
      hint: 'A chapter a sitting, saved as you go.',
      settings: { mode: 'campaign' },
    },
  ],
  asksAtCreate: true,
  Art,
  load: async () => (await import('./screens')).screens,
};
