import type { Event, View } from '#generated/level10';
import type { Cue } from '../../cues/cue';
import { t } from '../../lib/messages.svelte';

export function cuesOf(event: Event, { players, result }: View): Cue[] {
  switch (event.type) {
    case 'dealt':
      return [{ name: 'deal' }];
    case 'drew':
    case 'took':
      return [{ name: 'draw', seat: event.seat }];
    case 'discarded':
      return [{ name: 'card', seat: event.seat }];
    case 'hit':
    case 'swapped':
      return [{ name: 'added', seat: event.seat }];
    case 'marked':
      return [{ name: 'skip', seat: event.seat }];
    case 'laid_down': {
      // Whoever goes out as they lay down is on the next level already.
      if (result) return [];
      const level = players.find(({ seat }) => seat === event.seat)?.level ?? 0;
      return [{ name: 'level', seat: event.seat, words: t('level10-splash-level', { level }) }];
    }
    case 'round_ended':
      return [{ name: 'round', seat: event.went_out ?? undefined }];
    default:
      return [];
  }
}
