import { notice } from './notice.svelte';

function segments(): string[] {
  const typed = location.pathname.split('/').filter(Boolean);
  try {
    return typed.map(decodeURIComponent);
  } catch {
    return typed;
  }
}

/** The state of the extra history entry that Back uses up to close a sheet. */
const SPARE = 'spare';

/** Which page is showing. */
class Route {
  path = $state.raw(segments());
  /** Rises with each navigation, so that a page starts afresh. */
  visit = $state(0);
  /** What Back closes before it leaves the page, the topmost last. */
  #layers: (() => void)[] = [];
  /** The address, while the current entry is the spare one. */
  #spareAt = history.state === SPARE ? location.pathname : undefined;

  /** Has Back call `close`. Returns a function that stops that. */
  closeOnBack(close: () => void): () => void {
    this.#layers.push(close);
    this.#addSpare();
    // The entry stays, since taking it back is slow and would race with the next navigation.
    return () => (this.#layers = this.#layers.filter((other) => other !== close));
  }

  /** Back or Forward has been pressed. */
  popped(): void {
    const left = this.#spareAt;
    this.#spareAt = history.state === SPARE ? location.pathname : undefined;
    const isSamePage = segments().join() === this.path.join();
    if (left === undefined || !(isSamePage || location.pathname.startsWith('/join/'))) {
      if (!(isSamePage && this.#spareAt)) this.follow();
      return;
    }
    history.replaceState(null, '', left);
    const close = this.#layers.at(-1);
    if (!close) return history.back();
    if (this.#layers.length > 1) this.#addSpare();
    close();
  }

  #addSpare(): void {
    if (this.#spareAt === undefined) history.pushState(SPARE, '');
    this.#spareAt = location.pathname;
  }

  home(): void {
    this.go('/');
  }

  table(code: string): void {
    this.go(`/join/${code}`);
  }

  /** Keeps the address right for a reload when a table's code changes. */
  rename(code: string): void {
    // Even to the same address, it would have the browser load the icon again.
    if (location.href === `${location.origin}/join/${code}`) return;
    history.replaceState(history.state, '', `/join/${code}`);
    this.#spareAt &&= location.pathname;
  }

  /** Goes on from a page that Back should not return to. */
  replace(path: string): void {
    history.replaceState(null, '', path);
    this.#spareAt = undefined;
    this.follow();
  }

  /** Shows whatever the address bar says. */
  follow(): void {
    notice.dismiss();
    this.path = segments();
    this.visit += 1;
  }

  go(path: string): void {
    if (this.#spareAt !== undefined) return this.replace(path);
    if (path !== location.pathname) history.pushState(null, '', path);
    this.follow();
  }
}

export const route = new Route();
