import type { Action, Event, Settings, View } from '#generated/uno';
import { t } from '../../lib/messages.svelte';
import { anyScreens, type GameScreens, type Totals } from '../../ui/game';
import { advise } from './advice';
import MenuItems from './MenuItems.svelte';
import { shouts } from './shouts';
import { summarize } from './summary';
import { narrate } from './words';

function situation({ stage, round, side, clockwise, tally }: View, twoSided: boolean): string {
  if (stage === 'over') return t('uno-situation-final');
  if (stage === 'scores') return t('uno-situation-round-over', { round });
  const facts = [
    tally && t('uno-situation-round', { round }),
    twoSided && t('uno-situation-side', { side, first: !tally }),
    t('uno-situation-direction', { clockwise, first: !tally && !twoSided }),
  ];
  return facts.filter(Boolean).join(' · ');
}

function totals({ stage, tally, order, left }: View): Totals | undefined {
  if (!tally || stage === 'scores' || stage === 'over') return undefined;
  const isRace = tally.scoring === 'points';
  const lines = order
    .filter((seat) => !left?.includes(seat))
    .map((seat) => ({ seat, total: tally.scores[seat] ?? 0 }))
    .sort((a, b) => (isRace ? b.total - a.total : a.total - b.total));
  const { target } = tally;
  return {
    goal: isRace ? t('uno-totals-race', { target }) : t('uno-totals-lowest', { target }),
    lines,
  };
}

export function screensFor(twoSided: boolean): GameScreens {
  return anyScreens<Settings, View, Event, Action>({
    loadMatch: () => import('./Match.svelte'),
    loadRules: () => import('./Rules.svelte'),
    MenuItems,
    shouts,
    totals,
    narrate,
    advise,
    loadHowToPlay: () => (twoSided ? import('./HowToFlip.svelte') : import('./HowToPlay.svelte')),
    summarize: (settings) => summarize(settings, twoSided),
    situation: (view) => situation(view, twoSided),
  });
}
