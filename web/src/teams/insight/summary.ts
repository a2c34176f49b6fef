import type { InsightPage } from '#generated/protocol';
import type { TeamInsight } from '#generated/scenarios';
import { capitalize, percent } from '../../lib/words';

export interface Summary {
  sentences: [string, string, string];
  question: string;
}

/** What the figures say, in words. Nothing, until there are enough rounds for all three sentences. */
export function summarize({ insight }: InsightPage): Summary | undefined {
  const [sync, chance] = [insight.sync.share, insight.chance.share];
  const [first, last] = [insight.first_alignment.share, insight.final_alignment.share];
  if (sync === null || chance === null || first === null || last === null) return undefined;
  const reading = insight.beats_chance
    ? `You guessed each other’s choices ${percent(sync)} of the time, clearly more than the ${percent(chance)} that luck would give.`
    : `You guessed each other’s choices ${percent(sync)} of the time, which is not clearly more than the ${percent(chance)} that luck would give.`;
  const agreeing = `Any two of you chose alike ${percent(first)} of the time at first, and ${percent(last)} after talking.`;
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
    ? `${capitalize(favourite_value)} pulls you most: you chose it ${percent(share)} of the times that it was on offer.`
    : 'No one value stands out in what you choose.';
}

function question({ favourite_value }: TeamInsight, divisive: string | undefined): string {
  if (divisive)
    return `You ended far apart on “${divisive}”. When has something like it really happened to you?`;
  if (favourite_value) return `When has putting ${favourite_value} first cost you something?`;
  return 'Whose choice has surprised you most, and what had you assumed?';
}
