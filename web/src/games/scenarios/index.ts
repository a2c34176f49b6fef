import { t } from '../../lib/messages.svelte';
import type { Game } from '../../ui/game';
import Art from './Art.svelte';

export const scenarios: Game = {
  id: 'scenarios',
  get name() {
    return t('game-name-scenarios');
  },
  get tagline() {
    return t('scenarios-tagline');
  },
  get players() {
    return t('scenarios-players');
  },
  together: {
    fewest: 2,
    most: 12,
    bots: false,
    get takes() {
      return t('scenarios-takes');
    },
  },
  tint: '#b3d3ea',
  modes: [
    {
      id: 'Quick Round',
      get label() {
        return t('scenarios-mode', { mode: 'quick' });
      },
      get hint() {
        return t('scenarios-mode-quick-hint');
      },
      settings: { mode: 'quick' },
    },
    {
      id: 'Story',
      get label() {
        return t('scenarios-mode', { mode: 'story' });
      },
      get hint() {
        return t('scenarios-mode-story-hint');
      },
      settings: { mode: 'story' },
    },
    {
      id: 'Campaign',
      get label() {
        return t('scenarios-mode', { mode: 'campaign' });
      },
      get hint() {
        return t('scenarios-mode-campaign-hint');
      },
      settings: { mode: 'campaign' },
    },
  ],
  asksAtCreate: true,
  Art,
  load: async () => (await import('./screens')).screens,
};
