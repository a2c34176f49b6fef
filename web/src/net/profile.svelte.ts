import type { Tile } from '#generated/engine';
import type { TableSummary, TeamSummary } from '#generated/protocol';
import { t } from '../lib/messages.svelte';
import { api } from './api';
import { refusal, Refused } from './refusals';

const NO_COOKIES = refusal('no_cookies', () => t('net-no-cookies'));

/** The person at this browser. */
class Profile {
  name = $state<string | null>(null);
  tables = $state.raw<TableSummary[]>([]);
  teams = $state.raw<TeamSummary[]>([]);
  /** Whether my personal context unlocks "For me". */
  filledIn = $state(false);
  hasKey = $state(false);
  isOperator = $state(false);
  /** This server's games that have no screens of their own. */
  tiles = $state.raw<Tile[]>([]);

  async refresh(): Promise<void> {
    ({
      name: this.name,
      tables: this.tables,
      teams: this.teams,
      filled_in: this.filledIn,
      has_key: this.hasKey,
      operator: this.isOperator,
      games: this.tiles,
    } = await api.home());
  }

  async rename(name: string): Promise<void> {
    const isNew = this.name === null;
    this.name = (await api.setName(name)).name;
    if (isNew) await this.checkCookie();
  }

  /** A browser that drops a cookie does not say so. */
  async checkCookie(): Promise<void> {
    await this.refresh();
    if (this.name === null) throw new Refused(NO_COOKIES);
  }
}

export const profile = new Profile();
