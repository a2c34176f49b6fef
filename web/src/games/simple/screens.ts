import type { Line, View } from '#generated/simple';
import { need, t } from '../../lib/messages.svelte';
import { api } from '../../net/api';
import { anyScreens, type GameScreens, type Totals } from '../../ui/game';
import { type HouseRule, houseRulesOf, type Settings, summarize } from './house-rules';
import { ranked } from './scores';
import { advise, fill, narrate } from './words';

function situation({ stage, round }: View): string {
  if (stage === 'over') return t('simple-final-scores');
  return stage === 'scores' ? t('simple-round-is-over', { round }) : t('simple-round', { round });
}

function totals(view: View): Totals | undefined {
  if (view.stage !== 'play') return undefined;
  return {
    goal: fill(view.goal, () => '') || t('simple-goal', { lowest: view.lowest_wins }),
    lines: ranked(view),
  };
}

export async function screensFor(game: string): Promise<GameScreens> {
  const guide = await api.guide(game);
  const rules = (): HouseRule[] => houseRulesOf(game, guide);
  const withRules: Partial<GameScreens<Settings>> = {
    summarize: (settings) => summarize(rules(), guide.defaults, settings),
    async loadRules() {
      const { default: Rules } = await import('./Rules.svelte');
      return { default: (internals, form) => Rules(internals, { rules, form }) as object };
    },
  };
  return anyScreens<Settings, View, Line>({
    ...(rules().length > 0 && withRules),
    loadMatch: async () => (await Promise.all([import('./Match.svelte'), need('any-game')]))[0],
    async loadHowToPlay() {
      const { default: HowToPlay } = await import('./HowToPlay.svelte');
      return { default: (internals) => HowToPlay(internals, { game, text: guide.how_to_play }) };
    },
    situation,
    totals,
    narrate,
    advise,
  });
}
