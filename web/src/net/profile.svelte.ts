import { untrack } from 'svelte';
import type { Tile } from '#generated/engine';
import type { TableSummary, TeamSummary } from '#generated/protocol';
import { picked } from '../lib/language.svelte';
import { t } from '../lib/messages.svelte';
import { Remembered } from '../lib/remembered.svelte';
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
  /** Whether a language has been picked here that the profile does not have yet. */
  #hasUnsavedLanguage = new Remembered('language-unsaved', false);

  async refresh(): Promise<void> {
    const [pickedBefore, wasUnsaved] = untrack(() => [
      picked.value,
      this.#hasUnsavedLanguage.value,
    ]);
    const home = await api.home();
    ({
      name: this.name,
      tables: this.tables,
      teams: this.teams,
      filled_in: this.filledIn,
      has_key: this.hasKey,
      operator: this.isOperator,
      games: this.tiles,
    } = home);
    if (wasUnsaved) void this.#saveLanguage();
    else if (home.language && picked.value === pickedBefore) picked.value = home.language;
  }

  pickLanguage(tag: string): void {
    [picked.value, this.#hasUnsavedLanguage.value] = [tag, true];
    void this.#saveLanguage();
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

  /** With no profile yet, or no connection, the next refresh tries again. */
  async #saveLanguage(): Promise<void> {
    const saved = this.name !== null && (await api.setLanguage(picked.value).catch(() => false));
    if (typeof saved === 'object') this.#hasUnsavedLanguage.value = saved.language !== picked.value;
  }
}

export const profile = new Profile();
