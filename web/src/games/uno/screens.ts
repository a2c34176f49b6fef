import type { Action, Event, Settings, View } from '#generated/uno';
import { capitalize } from '../../lib/words';
import { anyScreens, type GameScreens, type Totals } from '../../ui/game';
import { advise } from './advice';
import MenuItems from './MenuItems.svelte';
import { summarize } from './options';
import { shouts } from './shouts';
import { narrate } from './words';

function situation({ stage, round, side, clockwise, tally }: View, twoSided: boolean): string {
  if (stage === 'over') return 'Final scores';
  if (stage === 'scores') return `Round ${round} is over`;
  const facts = [
    tally && `round ${round}`,
    twoSided && `${side} side`,
    clockwise ? 'clockwise' : 'anticlockwise',
  ];
  return capitalize(facts.filter(Boolean).join(' · '));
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
    goal: isRace ? `First to ${target} wins.` : `Lowest wins once anyone has ${target}.`,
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
