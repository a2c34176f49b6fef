import type { Confidence, Event, Past, Phase, Source } from '#generated/scenarios';
import { language, t } from '../../lib/messages.svelte';
import { number } from '../../lib/words';

/** What a round's timers allow, and so the most that it takes at the live pace. */
export const MINUTES_A_ROUND = 5;

export const erased = (): string => t('scenarios-erased');

export const CONFIDENCES: readonly Confidence[] = ['hunch', 'likely', 'sure'];

export const confidenceName = (confidence: Confidence): string =>
  t('scenarios-confidence', { confidence });

/** The phases whose start is worth telling afterwards. */
const NARRATED: readonly Phase[] = ['decide', 'reveal', 'discuss', 'stand', 'epilogue'];

export const LETTERS: readonly string[] = ['A', 'B', 'C', 'D'];

export const letter = (option: number): string => LETTERS[option] ?? '';

/** What has happened, for someone who missed it. */
export function narrate(events: readonly Event[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'skipped') return t('scenarios-missed-skip');
    if (event.type === 'decided')
      return t('scenarios-missed-choice', { letter: letter(event.option) });
    return NARRATED.includes(event.phase)
      ? t('scenarios-missed-phase', { phase: event.phase })
      : [];
  });
}

export const signed = (points: number): string => (points > 0 ? `+${points}` : plain(points));

/** With a real minus sign. */
export const plain = (figure: number | string): string => String(figure).replace('-', '−');

/** Points a read, to two decimal places. */
export const average = (points: number): string =>
  plain(number(points, { minimumFractionDigits: 2, maximumFractionDigits: 2 }));

export function label(source: Source): string {
  switch (source.kind) {
    case 'own':
      if (source.model) return t('scenarios-source-with-ai', { model: source.model });
      return source.author
        ? t('scenarios-source-author', { author: source.author })
        : t('scenarios-source-own');
    case 'erased':
      return t('scenarios-source-own');
    case 'written':
      return t('scenarios-source-by-ai', { model: source.model });
    case 'retold':
      return t('scenarios-source-retold', { model: source.model });
    case 'library':
      return source.matched.length === 0
        ? t('scenarios-source-library')
        : t('scenarios-source-matched', { matches: listMatches(source.matched) });
  }
}

/** They are tags, so the list has no "and". One that is the player's own word stays as it is. */
function listMatches(matched: readonly string[]): string {
  const words = matched.map((word) => t('scenarios-source-match', { word }));
  return new Intl.ListFormat(language().formats, { style: 'narrow' }).format(words);
}

/** The round that was won by the least, the latest on a tie. Nothing, if nobody ever dissented. */
export function closestVote(past: readonly Past[]): Past | undefined {
  const margin = ({ votes: [won, rival] }: Past): number => won - rival;
  const contested = past.filter(({ votes: [, rival] }) => rival > 0);
  return contested.reverse().sort((a, b) => margin(a) - margin(b))[0];
}
