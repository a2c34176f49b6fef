import { t } from '../../lib/messages.svelte';
import type { Game } from '../../ui/game';
import Art from './Art.svelte';

export const conversation: Game = {
  id: 'conversation',
  get name() {
    return t('game-name-conversation');
  },
  get tagline() {
    return t('conversation-tagline');
  },
  get players() {
    return t('conversation-players');
  },
  together: {
    fewest: 2,
    most: 2,
    bots: true,
    get takes() {
      return t('conversation-takes');
    },
  },
  tint: '#a9d8bd',
  modes: [
    {
      id: 'Together',
      get label() {
        return t('conversation-mode-together');
      },
      get hint() {
        return t('conversation-mode-together-hint');
      },
      settings: { mode: 'coop' },
    },
    {
      id: 'The Journey',
      get label() {
        return t('conversation-mode-journey');
      },
      get hint() {
        return t('conversation-mode-journey-hint');
      },
      settings: { mode: 'journey' },
    },
  ],
  Art,
  load: async () => (await import('./screens')).screens,
};
