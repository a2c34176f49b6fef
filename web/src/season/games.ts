import type { RegularInfo } from '#generated/protocol';
import { count } from '../lib/words';
import type { Game } from '../ui/game';

/** How many would play tonight. */
export const company = (regulars: RegularInfo[]): number =>
  regulars.filter(({ online, sits_out }) => online && !sits_out).length;

/** Whether a game suits that many. */
export function fit({ together, crowd }: Game, people: number): { fits: boolean; words: string } {
  const { fewest, most, bots } = together;
  const given = crowd && people > crowd.over ? ` with ${crowd.needs}` : '';
  if (people > most)
    return { fits: false, words: `Seats ${most}${given}, so ${people - most} would watch` };
  if (people >= fewest)
    return {
      fits: true,
      words: people === 2 ? 'Fits you both' : `Fits all ${people} of you${given}`,
    };
  const missing = fewest - people;
  return bots
    ? { fits: true, words: `Fits, with ${count(missing, 'bot')}` }
    : { fits: false, words: `Needs ${count(missing, 'more player')}` };
}
