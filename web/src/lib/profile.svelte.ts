import type { TableSummary, TeamSummary } from '#generated/protocol';
import { api } from './api';

/** The person at this browser. */
class Profile {
  name = $state<string | null>(null);
  tables = $state.raw<TableSummary[]>([]);
  teams = $state.raw<TeamSummary[]>([]);
  /** Whether my personal context unlocks "For me". */
  filledIn = $state(false);

  async refresh(): Promise<void> {
    ({
      name: this.name,
      tables: this.tables,
      teams: this.teams,
      filled_in: this.filledIn,
    } = await api.home());
  }

  async rename(name: string): Promise<void> {
    this.name = (await api.setName(name)).name;
  }
}

export const profile = new Profile();
