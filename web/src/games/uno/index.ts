import { t } from '../../lib/messages.svelte';
import type { Game } from '../../ui/game';
import Art from './Art.svelte';
import FlipArt from './FlipArt.svelte';

const together: Game['together'] = {
  fewest: 2,
  most: 10,
  bots: true,
  get takes() {
    return t('uno-takes');
  },
};

export const uno: Game = {
  id: 'uno',
  get name() {
    return t('game-name-uno');
  },
  get tagline() {
    return t('uno-tagline');
  },
  get players() {
    return t('uno-players');
  },
  together,
  tint: '#f4b49a',
  Art,
  load: async () => (await import('./screens')).screensFor(false),
};

export const unoFlip: Game = {
  id: 'uno-flip',
  get name() {
    return t('game-name-uno-flip');
  },
  get tagline() {
    return t('uno-flip-tagline');
  },
  get players() {
    return t('uno-players');
  },
  together,
  tint: '#c6b5ee',
  Art: FlipArt,
  load: async () => (await import('./screens')).screensFor(true),
};
