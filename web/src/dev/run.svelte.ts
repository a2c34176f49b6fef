import type { Trial, TrialPosition } from '#generated/protocol';
import { Remembered } from '../lib/remembered.svelte';
import { fetchPosition } from './messages';

type Entry = Trial['log'][number];

/** It outlasts a reload, so that a change to the rules can be tried on the same position. */
const kept = new Remembered<Trial | null>('dev', null, () => sessionStorage);

/** A match that this page keeps, and the server only works out. */
export class Run {
  /** Its log ends at the position on show. */
  trial = $state.raw<Trial>();
  position = $state.raw<TrialPosition>();
  /** With the entries that have been stepped back over. */
  log = $state.raw<Entry[]>([]);
  /** Rises unless a position follows straight from the last. */
  number = $state(0);
  #queue: Promise<unknown> = Promise.resolve();

  /** Goes back to the last trial if the rules still allow it, and otherwise starts `game`. */
  async open(game: string): Promise<void> {
    const fresh = { game, settings: null, players: 4, seed: 1, log: [] };
    await this.#inTurn(() => this.#show(kept.value ?? fresh).catch(() => this.#show(fresh)));
    this.log = this.trial?.log ?? [];
  }

  restart(changes: Partial<Trial>): Promise<void> {
    return this.#inTurn(async () => {
      if (this.trial) await this.#show({ ...this.trial, ...changes, log: [] });
      this.log = [];
    });
  }

  /** Adds the entry that `make` makes of the position, in place of any that were stepped back over. */
  add(make: (position: TrialPosition) => Entry | null): Promise<void> {
    return this.#inTurn(async () => {
      const entry = this.position && make(this.position);
      if (!entry || !this.trial) return;
      await this.#show({ ...this.trial, log: [...this.trial.log, entry] }, true);
      this.log = this.trial.log;
    });
  }

  goTo(length: number): Promise<void> {
    return this.#inTurn(async () => {
      if (this.trial)
        await this.#show(
          { ...this.trial, log: this.log.slice(0, length) },
          length === this.trial.log.length + 1,
        );
    });
  }

  async #show(trial: Trial, follows = false): Promise<void> {
    this.position = await fetchPosition(trial);
    kept.value = this.trial = {
      ...trial,
      settings: this.position.settings,
      players: this.position.views.length - 1,
    };
    this.number += Number(!follows);
  }

  /** Each change builds on the last, however quickly they are asked for. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(change);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}
