import type { View } from '#generated/auction';
import { count } from '../../lib/words';
import { anyScreens } from '../../ui/game';

export const screens = anyScreens<unknown, View>({
  loadMatch: () => import('./Match.svelte'),
  loadHowToPlay: () => import('./HowToPlay.svelte'),
  situation: ({ prize }) => (prize ? `Bidding for ${count(prize, 'point')}` : 'Final scores'),
});
