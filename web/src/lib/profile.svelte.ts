import type { TableSummary } from '#generated/protocol';
import { api } from './api';

/** The person at this browser. */
class Profile {
  name = $state<string | null>(null);
  tables = $state.raw<TableSummary[]>([]);

  async refresh(): Promise<void> {
    ({ name: this.name, tables: this.tables } = await api.home());
  }

  async rename(name: string): Promise<void> {
    this.name = (await api.setName(name)).name;
  }
}

export const profile = new Profile();
