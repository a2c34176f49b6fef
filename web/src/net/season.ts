import type { Period, SavedRules, Standings } from '#generated/protocol';
import { call, query } from './api';

export interface StandingsFilter {
  period: Period;
  /** Null for all of them. */
  game: string | null;
  /** Null for the current one. */
  season: number | null;
}

export const seasonApi = {
  standings: (code: string, filter: StandingsFilter): Promise<Standings> =>
    call(`tables/${code}/standings?${query(filter)}`),
  savedRules: (): Promise<SavedRules[]> => call('profile/rules'),
  saveRules: (rules: SavedRules): Promise<SavedRules[]> => call('profile/rules', rules, 'PUT'),
  deleteRules: ({ game, name }: SavedRules): Promise<SavedRules[]> =>
    call(`profile/rules?${query({ game, name })}`, {}, 'DELETE'),
};
