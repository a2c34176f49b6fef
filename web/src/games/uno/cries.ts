import type { Seat } from '#generated/engine';
import type { Event } from '#generated/uno';
import { t } from '../../lib/messages.svelte';

/** A word to show for a moment over a seat. */
export function cry(event: Event): { seat: Seat; text: string } | undefined {
  if (event.type === 'drew' && ['penalty', 'hunt'].includes(event.why))
    return { seat: event.seat, text: `+${event.count}` };
  if (event.type === 'caught') return { seat: event.seat, text: t('uno-cry-caught') };
  if (event.type === 'jumped') return { seat: event.seat, text: t('uno-cry-jumped') };
  return event.type === 'skipped' ? { seat: event.seat, text: t('uno-cry-skipped') } : undefined;
}
