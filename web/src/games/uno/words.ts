import type { Seat } from '#generated/engine';
import type { Event } from '#generated/uno';
import { t } from '../../lib/messages.svelte';
import type { Who } from '../../lib/seats';
import { inARow } from '../../lib/words';
import { colourName } from '../../ui/hues';
import { aCard } from './names';

type WhoIs = (seat: Seat) => Who;

const STARTS_A_MOVE: Event['type'][] = [
  'dealt',
  'played',
  'passed',
  'challenged',
  'caught',
  'took_back',
];

function sentence(event: Event, before: Event | undefined, who: WhoIs): string {
  const both = (seat: Seat, other: Seat): Who & { other: string; otherIsYou: boolean } => ({
    ...who(seat),
    other: who(other).name,
    otherIsYou: who(other).you,
  });
  switch (event.type) {
    case 'dealt':
      return t('uno-dealt', { card: aCard(event.card) });
    case 'played': {
      const play = { ...who(event.seat), card: aCard(event.card) };
      return before?.type === 'jumped' ? t('uno-jumped-in', play) : t('uno-played', play);
    }
    case 'chose':
      return t('uno-chose', { colour: colourName(event.color) });
    case 'drew': {
      const draw = { ...who(event.seat), count: event.count };
      return event.why === 'hunt' ? t('uno-drew-for-colour', draw) : t('uno-drew', draw);
    }
    case 'passed':
      return before?.type === 'drew' && before.why === 'turn'
        ? t('uno-drew-and-passed', who(event.seat))
        : t('uno-passed', who(event.seat));
    case 'skipped':
      return t('uno-skipped', who(event.seat));
    case 'flipped':
      return t('uno-flipped', { side: event.side });
    case 'swapped':
      return t('uno-swapped', both(event.seat, event.with));
    case 'rotated':
      return t('uno-rotated');
    case 'challenged':
      return event.honest
        ? t('uno-challenged-honest', both(event.seat, event.accused))
        : t('uno-challenged-bluff', both(event.seat, event.accused));
    case 'called':
      return t('uno-called', who(event.seat));
    case 'caught':
      return t('uno-caught', both(event.by, event.seat));
    case 'missed':
      return t('uno-caught-nobody', who(event.seat));
    case 'too_late':
      return t('uno-too-late');
    case 'took_back':
      return t('uno-took-back', who(event.seat));
    case 'left':
      return t('uno-left', who(event.seat));
    case 'handed_over':
      return t('uno-took-over', who(event.seat));
    default:
      return '';
  }
}

export function narrate(events: readonly Event[], who: WhoIs): string[] {
  return events.map((event, index) => sentence(event, events[index - 1], who)).filter(Boolean);
}

/** The last move and what came of it, in words. */
export function lastMove(history: readonly Event[], who: WhoIs): string {
  const start = history.findLastIndex((event) => STARTS_A_MOVE.includes(event.type));
  const sentences = history.map((event, index) =>
    index < start ? '' : sentence(event, history[index - 1], who),
  );
  return inARow(sentences.filter(Boolean).slice(-3));
}
