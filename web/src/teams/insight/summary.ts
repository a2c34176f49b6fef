import type { InsightPage } from '#generated/protocol';
import type { TeamInsight } from '#generated/scenarios';
import { t } from '../../lib/messages.svelte';
import { percent } from '../../lib/words';
import { told } from '../../net/passages.svelte';

export interface Summary {
  sentences: [string, string, string];
  question: string;
}

/** What the figures say, in words. Nothing, until there are enough rounds for all three sentences. */
export function summarize({ insight }: InsightPage): Summary | undefined {
  const [sync, chance] = [insight.sync.share, insight.chance.share];
  const [first, last] = [insight.first_alignment.share, insight.final_alignment.share];
  if (sync === null || chance === null || first === null || last === null) return undefined;
  const guessed = { share: percent(sync), chance: percent(chance) };
  const reading = insight.beats_chance
    ? t('insight-summary-beats-luck', guessed)
    : t('insight-summary-like-luck', guessed);
  const agreeing = t('insight-summary-alike', { first: percent(first), last: percent(last) });
  const divisive = insight.worth_a_conversation
    .map((id) => insight.details[id])
    .find((round) => round?.title);
  return {
    sentences: [reading, agreeing, leaning(insight)],
    question: question(insight, divisive?.title),
  };
}

function leaning({ favourite_value, values }: TeamInsight): string {
  const share = values.find(({ value }) => value === favourite_value)?.chosen.share;
  return favourite_value && share
    ? t('insight-summary-value', { value: favourite_value, share: percent(share) })
    : t('insight-summary-no-value');
}

function question({ favourite_value }: TeamInsight, divisive: string | undefined): string {
  if (divisive) return t('insight-question-round', { title: told(divisive) });
  if (favourite_value) return t('insight-question-value', { value: favourite_value });
  return t('insight-question-surprise');
}
