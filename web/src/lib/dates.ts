const format = (seconds: number, parts: Intl.DateTimeFormatOptions): string =>
  new Date(seconds * 1000).toLocaleString(undefined, parts);

/** A moment in Unix seconds, as "25 Dec 2026" or however this browser writes it. */
export const day = (seconds: number): string => format(seconds, { dateStyle: 'medium' });

/** "Fri 8 Jan, 19:30, and every week". */
export function nightOn({ at, weekly }: { at: number; weekly: boolean }): string {
  const start = format(at, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  return weekly ? `${start}, and every week` : start;
}

const WEEK_SECONDS = 7 * 24 * 60 * 60;

/** When a table goes. The hour matters only if that is soon. */
export function deletedAt(seconds: number): string {
  const isSoon = seconds - Date.now() / 1000 < WEEK_SECONDS;
  const date = format(seconds, { dateStyle: 'medium', timeStyle: isSoon ? 'short' : undefined });
  return `Deleted on ${date} if nobody comes back`;
}
