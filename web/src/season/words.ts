import type { Standing, Standings } from '#generated/protocol';
import { findGame } from '../games/catalog';
import { day } from '../lib/dates';
import { isolate, t } from '../lib/messages.svelte';
import { list, number } from '../lib/words';

export const gameName = (id: string): string => findGame(id)?.name ?? id;

export const average = ({ average_place }: Standing): string =>
  average_place === null
    ? '–'
    : number(average_place, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const winsOfPlayed = ({ wins, played }: Standing): string =>
  t('season-recap-wins', { wins, played });

/** Those who come first, unless nobody has won anything. */
export const leaders = ({ people }: Standings): Standing[] =>
  people.filter(({ rank, wins }) => rank === 1 && wins > 0);

function verdictOn(standings: Standings): string {
  const { period, season } = standings;
  const winners = leaders(standings).map(({ name }) => isolate(name));
  const [names, count] = [list(winners), winners.length];
  if (period === 'tonight')
    return count > 0
      ? t('season-recap-evening', { names, count })
      : t('season-recap-evening-unwon');
  return count > 0
    ? t('season-recap-season', { names, count, season })
    : t('season-recap-season-unwon', { season });
}

/** What a recap says, on a screen and in its picture. */
export function tell(standings: Standings): { heading: string; verdict: string; played: string } {
  const { evenings, games } = standings;
  return {
    heading: day(evenings.at(-1) ?? 0),
    verdict: verdictOn(standings),
    played: list(
      games.map(({ game, matches }) =>
        t('season-recap-played', { count: matches, game: gameName(game) }),
      ),
    ),
  };
}
