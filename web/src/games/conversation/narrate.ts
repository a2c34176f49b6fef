/** Apart from `words.ts`, since a lobby loads this with all its messages. */
import type { Event, View } from '#generated/conversation';
import type { Seat } from '#generated/engine';
import { t } from '../../lib/messages.svelte';
import type { Who } from '../../lib/seats';
import { cardName } from './names';

export function narrate(events: readonly Event[], who: (seat: Seat) => Who, view: View): string[] {
  if (view.mode !== 'coop') return [];
  return events.flatMap((event) => {
    switch (event.type) {
      case 'played':
        return t('conversation-narrate-played', {
          ...who(view.seats[event.by === 'player' ? 0 : 1]),
          card: cardName(event.card),
        });
      case 'closed':
        return t('conversation-narrate-closed', { concord: event.concord });
      case 'ended':
        return t('conversation-narrate-ended', { success: event.success });
      case 'chose':
        return t('conversation-narrate-chose', who(event.seat));
      default:
        return [];
    }
  });
}
