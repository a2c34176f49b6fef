import type { Line, View } from '#generated/simple';
import { api } from '../../net/api';
import { anyScreens, type GameScreens, type Totals } from '../../ui/game';
import { houseRulesOf, type Settings, summarize } from './house-rules';
import { ranked } from './scores';
import { advise, narrate } from './words';

function situation({ stage, round }: View): string {
  if (stage === 'over') return 'Final scores';
  return stage === 'scores' ? `Round ${round} is over` : `Round ${round}`;
}

function totals(view: View): Totals | undefined {
  if (view.stage !== 'play') return undefined;
  return {
    goal: view.goal || `The ${view.lowest_wins ? 'lowest' : 'highest'} score wins.`,
    lines: ranked(view),
  };
}

export async function screensFor(game: string): Promise<GameScreens> {
  const guide = await api.guide(game);
  const rules = houseRulesOf(guide);
  const withRules: Partial<GameScreens<Settings>> = {
    summarize: (settings) => summarize(rules, guide.defaults, settings),
    async loadRules() {
      const { default: Rules } = await import('./Rules.svelte');
      return { default: (internals, form) => Rules(internals, { rules, form }) as object };
    },
  };
  return anyScreens<Settings, View, Line>({
    ...(rules.length > 0 && withRules),
    loadMatch: () => import('./Match.svelte'),
    async loadHowToPlay() {
      const { default: HowToPlay } = await import('./HowToPlay.svelte');
      return { default: (internals) => HowToPlay(internals, { text: guide.how_to_play }) };
    },
    situation,
    totals,
    narrate,
    advise,
  });
}
