import type { Event, View } from '#generated/uno';
import type { Cue } from '../../cues/cue';
import { t } from '../../lib/messages.svelte';

/** A smaller penalty is no big moment. */
const BIG_STACK = 4;

export function cuesOf(event: Event, { penalty, result }: View): Cue[] {
  switch (event.type) {
    case 'dealt':
      return [{ name: 'deal' }];
    case 'played': {
      const [{ seat }, height] = [event, penalty?.amount ?? 0];
      const stack: Cue = {
        name: 'stack',
        seat,
        height,
        words: height >= BIG_STACK ? `+${height}` : '',
      };
      return [{ name: 'card', seat }, ...(penalty ? [stack] : [])];
    }
    case 'chose':
      return [{ name: 'wild', seat: event.seat }];
    case 'drew':
      return [{ name: event.why === 'turn' ? 'draw' : 'penalty', seat: event.seat }];
    case 'skipped':
      return [{ name: 'skip', seat: event.seat }];
    case 'reversed':
    case 'rotated':
    case 'swapped':
      return [{ name: 'reverse' }];
    case 'flipped':
      return [{ name: event.side, words: t('uno-splash-flip') }];
    case 'called':
      return [{ name: 'call', seat: event.seat, words: t('uno-call') }];
    case 'caught':
      return [{ name: 'catch', seat: event.seat, words: t('uno-splash-caught') }];
    case 'challenged':
      return event.honest
        ? []
        : [{ name: 'catch', seat: event.accused, words: t('uno-splash-bluff') }];
    case 'round_ended':
      return [{ name: 'round', seat: result?.went_out ?? undefined }];
    default:
      return [];
  }
}
