import { language, t } from './messages.svelte';

/** A moment in Unix seconds. Where the browser is in the page's language, it is written as in the browser's country. */
export function format(seconds: number, parts: Intl.DateTimeFormatOptions): string {
  const { formats } = language();
  const [base] = formats.split('-');
  const local = navigator.languages.find((tag) => tag.split('-')[0] === base);
  return new Date(seconds * 1000).toLocaleString(local ?? formats, {
    numberingSystem: 'latn',
    calendar: 'gregory',
    ...parts,
  });
}

/** "25 Dec 2026". */
export const day = (seconds: number): string => format(seconds, { dateStyle: 'medium' });

/** "25 Dec 2026, 14:05". */
export const when = (seconds: number): string =>
  format(seconds, { dateStyle: 'medium', timeStyle: 'short' });

/** "Fri 8 Jan, 19:30, and every week". */
export function nightOn({ at, weekly }: { at: number; weekly: boolean }): string {
  const start = format(at, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  return weekly ? t('date-weekly', { start }) : start;
}

const WEEK_SECONDS = 7 * 24 * 60 * 60;

/** When a table goes. The hour matters only if that is soon. */
export function deletedAt(seconds: number): string {
  const isSoon = seconds - Date.now() / 1000 < WEEK_SECONDS;
  return t('date-deleted', { date: isSoon ? when(seconds) : day(seconds) });
}
