import type { Address } from '#generated/protocol';
import { api } from './api';

const POLL_MS = 5000;

/** Where other devices can reach this server. Make it while a component starts. */
export class Reach {
  /** Null until the server has said. */
  address = $state.raw<Address | null>(null);

  constructor() {
    this.#ask();
    $effect(() => {
      const polling = setInterval(() => this.address?.may_change && this.#ask(), POLL_MS);
      return () => clearInterval(polling);
    });
  }

  link(path: string): string {
    return `${this.address?.origin ?? location.origin}${path}`;
  }

  #ask(): void {
    api.address().then(
      (found) => (this.address = found),
      () => (this.address ??= { origin: null, shared: true, may_change: true }),
    );
  }
}
