import type { Event, Settings, View } from '#generated/conversation';
import { t } from '../../lib/messages.svelte';
import { told } from '../../net/passages.svelte';
import { anyScreens } from '../../ui/game';
import MenuItems from './MenuItems.svelte';
import { narrate } from './narrate';

function situation(view: View): string {
  if (view.mode === 'coop') {
    if (!view.talk) return t('conversation-situation-deck');
    return view.talk.success === null
      ? t('conversation-situation-talking', { number: view.results.length + 1 })
      : t('conversation-situation-played', { count: view.results.length });
  }
  if (view.scene.kind === 'over') return t('conversation-situation-fair');
  const { trip, trips, day, days } = view;
  const town = told(view.town.name);
  return trip === 0 ? town : t('conversation-situation-trip', { town, trip, trips, day, days });
}

export const screens = anyScreens<Settings, View, Event>({
  loadMatch: () => import('./Match.svelte'),
  loadHowToPlay: () => import('./HowToPlay.svelte'),
  MenuItems,
  situation,
  narrate,
});
