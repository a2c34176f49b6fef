import type { Event, Settings, View } from '#generated/conversation';
import { anyScreens } from '../../ui/game';
import MenuItems from './MenuItems.svelte';
import { narrate } from './words';

function situation(view: View): string {
  if (view.mode === 'coop') {
    if (!view.talk) return 'Pick a deck';
    return view.talk.success === null
      ? `Conversation ${view.results.length + 1} of 3`
      : `${view.results.length} of 3 played`;
  }
  if (view.scene.kind === 'over') return 'The Lantern Fair';
  return view.trip === 0
    ? view.town.name
    : `${view.town.name} · trip ${view.trip} of ${view.trips} · day ${view.day} of ${view.days}`;
}

export const screens = anyScreens<Settings, View, Event>({
  loadMatch: () => import('./Match.svelte'),
  loadHowToPlay: () => import('./HowToPlay.svelte'),
  MenuItems,
  situation,
  narrate,
});
