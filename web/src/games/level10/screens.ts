import type { Action, Event, Settings, View } from '#generated/level10';
import { t } from '../../lib/messages.svelte';
import { anyScreens, type Totals } from '../../ui/game';
import { advise } from './advice';
import { lastLevel } from './levels';
import LobbyNotes from './LobbyNotes.svelte';
import { summarize } from './summary';
import { narrate } from './words';

function situation({ stage, round, play_off }: View): string {
  if (stage === 'over') return t('level10-situation-final');
  if (stage === 'scores') return t('level10-situation-round-over', { round });
  return play_off ? t('level10-situation-play-off') : t('level10-situation-round', { round });
}

function totals({ stage, players, settings }: View): Totals | undefined {
  if (stage === 'scores' || stage === 'over') return undefined;
  const lines = players
    .filter(({ status }) => status !== 'left')
    .sort((a, b) => b.completed - a.completed || a.points - b.points)
    .map(({ seat, points, level }) => ({
      seat,
      total: points,
      note: t('level10-totals-level', { level }),
    }));
  return {
    goal: t('level10-totals-goal', lastLevel(settings.levels)),
    lines,
  };
}

export const screens = anyScreens<Settings, View, Event, Action>({
  loadMatch: () => import('./Match.svelte'),
  loadRules: () => import('./Rules.svelte'),
  LobbyNotes,
  loadHowToPlay: () => import('./HowToPlay.svelte'),
  summarize,
  situation,
  totals,
  narrate,
  advise,
});
