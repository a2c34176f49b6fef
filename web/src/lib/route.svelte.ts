import { notice } from './notice.svelte';

function segments(): string[] {
  const typed = location.pathname.split('/').filter(Boolean);
  try {
    return typed.map(decodeURIComponent);
  } catch {
    return typed;
  }
}

/** Which page is showing. */
class Route {
  path = $state.raw(segments());
  /** Rises with each navigation, so that a page starts afresh. */
  visit = $state(0);

  home(): void {
    this.go('/');
  }

  table(code: string): void {
    this.go(`/join/${code}`);
  }

  /** Keeps the address right for a reload when a table's code changes. */
  rename(code: string): void {
    history.replaceState(null, '', `/join/${code}`);
  }

  /** Goes on from a page that Back should not return to. */
  replace(path: string): void {
    history.replaceState(null, '', path);
    this.follow();
  }

  /** Shows whatever the address bar says. */
  follow(): void {
    notice.dismiss();
    this.path = segments();
    this.visit += 1;
  }

  go(path: string): void {
    if (path !== location.pathname) history.pushState(null, '', path);
    this.follow();
  }
}

export const route = new Route();
