import type { Standing, Standings } from '#generated/protocol';
import { findGame } from '../games/catalog';
import { day } from '../lib/dates';
import { count, list } from '../lib/words';
import { isolate } from '../lib/messages.svelte';

export const gameName = (id: string): string => findGame(id)?.name ?? id;

export const average = ({ average_place }: Standing): string => average_place?.toFixed(1) ?? '–';

/** Those who come first, unless nobody has won anything. */
export const leaders = ({ people }: Standings): Standing[] =>
  people.filter(({ rank, wins }) => rank === 1 && wins > 0);

/** What a recap says, on a screen and in its picture. */
export function tell(standings: Standings): { heading: string; verdict: string; played: string } {
  const { period, season, evenings, games } = standings;
  const names = leaders(standings).map(({ name }) => isolate(name));
  const prize = period === 'tonight' ? 'the evening' : `season ${season}`;
  const verdict =
    names.length === 1 ? `${names[0]} wins ${prize}` : `${list(names)} share ${prize}`;
  return {
    heading: day(evenings.at(-1) ?? 0),
    verdict: names.length === 0 ? `No person won a match in ${prize}` : verdict,
    played: `${list(games.map(({ game, matches }) => `${count(matches, 'game')} of ${gameName(game)}`))}`,
  };
}
