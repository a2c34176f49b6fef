import { notice } from './notice.svelte';

function codeInPath(): string | null {
  const typed = /^\/join\/(.+)/.exec(location.pathname)?.[1];
  try {
    return typed ? decodeURIComponent(typed) : null;
  } catch {
    return typed ?? null;
  }
}

/** The home page, or the table at `/join/CODE`. */
class Route {
  code = $state(codeInPath());
  /** Rises with each navigation, so that a page starts afresh. */
  visit = $state(0);

  home(): void {
    this.#go('/');
  }

  table(code: string): void {
    this.#go(`/join/${code}`);
  }

  /** Keeps the address right for a reload when a table's code changes. */
  rename(code: string): void {
    history.replaceState(null, '', `/join/${code}`);
  }

  /** Shows whatever the address bar says. */
  follow(): void {
    notice.dismiss();
    this.code = codeInPath();
    this.visit += 1;
  }

  #go(path: string): void {
    if (path !== location.pathname) history.pushState(null, '', path);
    this.follow();
  }
}

export const route = new Route();
