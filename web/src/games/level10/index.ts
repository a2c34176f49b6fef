import { t } from '../../lib/messages.svelte';
import type { Game } from '../../ui/game';
import Art from './Art.svelte';

export const level10: Game = {
  id: 'level10',
  get name() {
    return t('game-name-level10');
  },
  get tagline() {
    return t('level10-tagline');
  },
  get players() {
    return t('level10-players');
  },
  together: {
    fewest: 2,
    most: 10,
    bots: true,
    get takes() {
      return t('level10-takes');
    },
  },
  crowd: {
    over: 6,
    get needs() {
      return t('level10-crowd-needs');
    },
  },
  tint: 'var(--paper-2)',
  Art,
  load: async () => (await import('./screens')).screens,
};
