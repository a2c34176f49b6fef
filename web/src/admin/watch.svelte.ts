import type { Dashboard } from '#generated/protocol';
import { request } from '../net/api';
import { refusal, Refused } from '../net/refusals';

const REFRESH_MS = 2000;
const SECRET_KEY = 'parlor.admin';

/** The server's figures, kept current for whoever has given the secret. */
export class Watch {
  figures = $state.raw<Dashboard | null>(null);
  /** Whether the last attempt to refresh them failed. */
  isStale = $state(false);
  #secret = '';

  async signIn(secret: string): Promise<void> {
    // A header can carry nothing else, and no secret has anything else.
    if (/[^ -~]/.test(secret))
      throw new Refused(refusal('wrong_secret', () => 'That is not the admin secret.'));
    this.#secret = secret.trim();
    this.figures = await this.#request('');
    keep(this.#secret);
  }

  /** Signs in as this tab did before it was reloaded, if it did. */
  async resume(): Promise<void> {
    const secret = kept();
    if (secret) await this.signIn(secret).catch((error: unknown) => this.#fail(error));
  }

  signOut(): void {
    [this.figures, this.#secret] = [null, ''];
    keep('');
  }

  /** Returns a function that stops it. */
  follow(): () => void {
    const timer = setInterval(() => document.hidden || void this.#refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }

  async close(table: string): Promise<void> {
    await this.#request(`/tables/${encodeURIComponent(table)}`, 'DELETE');
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    if (!this.figures) return;
    try {
      const figures = await this.#request<Dashboard>('');
      if (this.#secret) [this.figures, this.isStale] = [figures, false];
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    // Asking again with a secret that has been changed would use up this address's guesses.
    if (error instanceof Refused && error.code === 'wrong_secret') this.signOut();
    else this.isStale = true;
  }

  #request<T>(path: string, method = 'GET'): Promise<T> {
    return request(`admin${path}`, {
      method,
      headers: { authorization: `Bearer ${this.#secret}` },
    });
  }
}

function kept(): string | null {
  try {
    return sessionStorage.getItem(SECRET_KEY);
  } catch {
    return null;
  }
}

function keep(secret: string): void {
  try {
    sessionStorage.setItem(SECRET_KEY, secret);
  } catch {
    // Private windows may have no storage.
  }
}
