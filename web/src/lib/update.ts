const CHECK_MS = 5 * 60 * 1000;
const RETRY_MS = 1000;
/** The build puts a hash of the whole client in this name. */
const ENTRY = /\/assets\/index-[\w-]+\.js/;

const holds = new Set<() => boolean>();
let isOutdated = false;

/** Has the page reload itself, at a harmless moment, once the server has a newer one. */
export function watchForUpdates(): void {
  setInterval(() => void checkForUpdate(), CHECK_MS);
  document.addEventListener('visibilitychange', () => void (document.hidden || checkForUpdate()));
  addEventListener('vite:preloadError', () => void checkForUpdate());
}

export async function checkForUpdate(): Promise<void> {
  const own = ENTRY.exec(document.querySelector('script')?.src ?? '')?.[0];
  const page = await fetch('/', { cache: 'no-store' })
    .then((reply) => reply.text())
    .catch(() => '');
  const newest = ENTRY.exec(page)?.[0];
  if (isOutdated || !own || !newest || newest === own) return;
  isOutdated = true;
  const waiting = setInterval(() => {
    if (wouldLoseWork()) return;
    clearInterval(waiting);
    location.reload();
  }, RETRY_MS);
}

/** Puts a reload off while `isBusy`. Returns a function that stops that. */
export function holdUpdates(isBusy: () => boolean): () => void {
  holds.add(isBusy);
  return () => holds.delete(isBusy);
}

function wouldLoseWork(): boolean {
  const fields = [...document.querySelectorAll<HTMLInputElement>('.field')];
  return (
    document.querySelector('dialog[open]') !== null ||
    fields.some(({ value }) => value !== '') ||
    [...holds].some((isBusy) => isBusy())
  );
}
