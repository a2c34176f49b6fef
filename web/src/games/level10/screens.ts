import type { Action, Event, Settings, View } from '#generated/level10';
import { anyScreens, type Totals } from '../../ui/game';
import { advise } from './advice';
import LobbyNotes from './LobbyNotes.svelte';
import { lastLevel, summarize } from './options';
import { narrate } from './words';

function situation({ stage, round, play_off }: View): string {
  if (stage === 'over') return 'Final scores';
  if (stage === 'scores') return `Round ${round} is over`;
  return play_off ? 'Play-off' : `Round ${round}`;
}

function totals({ stage, players, settings }: View): Totals | undefined {
  if (stage === 'scores' || stage === 'over') return undefined;
  const lines = players
    .filter(({ status }) => status !== 'left')
    .sort((a, b) => b.completed - a.completed || a.points - b.points)
    .map(({ seat, points, level }) => ({ seat, total: points, note: `level ${level}` }));
  return {
    goal: `First to finish ${lastLevel(settings.levels)} wins. Low points are good.`,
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
