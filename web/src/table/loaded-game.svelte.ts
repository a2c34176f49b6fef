import type { Component } from 'svelte';
import type { Refusal } from '#generated/engine';
import { findGame } from '../games/catalog';
import { t } from '../lib/messages.svelte';
import { OLD_PAGE, UNREACHABLE } from '../net/refusals';
import type { LiveTable } from '../net/table.svelte';
import type { Game, GameScreens, MatchProps } from '../ui/game';
import type InMatch from './InMatch.svelte';

/** What only a match needs. */
interface MatchParts {
  InMatch: typeof InMatch;
  Match: Component<MatchProps>;
}

/** What stands in for a game's screens while they are on their way, so that the chat and the lobby stay. */
const ON_THEIR_WAY: GameScreens = {
  loadMatch: () => new Promise(() => undefined),
  loadHowToPlay: () => new Promise(() => undefined),
  situation: () => t('table-loading'),
};

/** By then the lobby has all that it needs, and the deal need not wait for its screens. */
const FETCH_AHEAD_MS = 8000;

/** The screens of whichever game a table is playing. Make it while a component starts. */
export class LoadedGame {
  readonly game: Game | undefined;
  #table: LiveTable;
  #loaded = $state.raw<{ game: Game; screens: GameScreens; parts?: MatchParts }>();
  #isStranded = $state(false);

  constructor(table: LiveTable, atFirst: Game | undefined) {
    this.#table = table;
    this.game = $derived(table.info ? findGame(table.info.game) : atFirst);
    const hasMatch = $derived(table.phone.latest !== undefined);
    // A browser does not try a script again until the page is reloaded.
    let hasFailedAhead = false;
    const giveUp = (): void => {
      if (hasFailedAhead && table.connection.isUp) location.reload();
      else this.#isStranded = true;
    };
    $effect(() => {
      if (this.game) this.#load(this.game, hasMatch).catch(giveUp);
    });
    $effect(() => {
      const { game } = this;
      if (!game || hasMatch || !table.connection.isUp) return;
      // A failed fetch costs a reload, so it is not risked on a phone that is put away.
      const fetchAhead = (): void =>
        void (document.hidden || this.#load(game, true).catch(() => (hasFailedAhead = true)));
      const timer = setTimeout(fetchAhead, FETCH_AHEAD_MS);
      return () => clearTimeout(timer);
    });
  }

  get screens(): GameScreens {
    return this.#current?.screens ?? ON_THEIR_WAY;
  }

  get parts(): MatchParts | undefined {
    return this.#current?.parts;
  }

  get failure(): Refusal | undefined {
    if (this.#table.info && !this.game) return OLD_PAGE;
    return this.#isStranded ? UNREACHABLE : undefined;
  }

  get #current(): { screens: GameScreens; parts?: MatchParts } | undefined {
    return this.#loaded?.game === this.game ? this.#loaded : undefined;
  }

  async #load(game: Game, withMatch: boolean): Promise<void> {
    const screens = await game.load();
    if (game === this.game && !this.#current) this.#loaded = { game, screens };
    if (!withMatch) return;
    const [around, own] = await Promise.all([import('./InMatch.svelte'), screens.loadMatch()]);
    const parts = { InMatch: around.default, Match: own.default };
    if (game === this.game) this.#loaded = { game, screens, parts };
    // So that they open even while the link is down, and do not arrive in the middle of a deal.
    if (!this.#table.onTv)
      Promise.all([import('./Chat.svelte'), import('./TableMenu.svelte')]).catch(() => undefined);
  }
}
