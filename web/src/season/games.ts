import type { RegularInfo } from '#generated/protocol';
import { t } from '../lib/messages.svelte';
import type { Game } from '../ui/game';

/** How many would play tonight. */
export const company = (regulars: RegularInfo[]): number =>
  regulars.filter(({ online, sits_out }) => online && !sits_out).length;

/** Whether a game suits that many. */
export function fit({ together, crowd }: Game, people: number): { fits: boolean; words: string } {
  const { fewest, most, bots } = together;
  const needs = crowd && people > crowd.over ? crowd.needs : undefined;
  if (people > most) {
    const seating = { seats: most, watchers: people - most };
    return {
      fits: false,
      words: needs
        ? t('season-fit-too-many-with', { ...seating, needs })
        : t('season-fit-too-many', seating),
    };
  }
  if (people >= fewest) {
    if (people === 2) return { fits: true, words: t('season-fit-both') };
    return {
      fits: true,
      words: needs
        ? t('season-fit-all-with', { count: people, needs })
        : t('season-fit-all', { count: people }),
    };
  }
  const missing = fewest - people;
  return bots
    ? { fits: true, words: t('season-fit-with-bots', { count: missing }) }
    : { fits: false, words: t('season-fit-too-few', { count: missing }) };
}
