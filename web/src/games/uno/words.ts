import type { Seat } from '#generated/engine';
import type { Event, View } from '#generated/uno';
import { count } from '../../lib/words';
import { faceName, HUNT } from './faces';

type Who = (seat: Seat) => string;

const STARTS_A_MOVE: Event['type'][] = [
  'dealt',
  'played',
  'passed',
  'challenged',
  'caught',
  'took_back',
];

/** "a red 5", "an orange 8". */
const aCard = (face: string): string =>
  `${face.startsWith('orange') ? 'an' : 'a'} ${faceName(face)}`;

function sentence(event: Event, before: Event | undefined, who: Who): string {
  const whom = (seat: Seat): string => (who(seat) === 'You' ? 'you' : who(seat));
  switch (event.type) {
    case 'dealt':
      return `The first card is ${aCard(event.card)}.`;
    case 'played':
      return `${who(event.seat)} ${before?.type === 'jumped' ? 'jumped in with' : 'played'} ${aCard(event.card)}.`;
    case 'chose':
      return `The colour is ${event.color}.`;
    case 'drew':
      return `${who(event.seat)} drew ${event.count === 1 ? 'a card' : count(event.count, 'card')}${event.why === 'hunt' ? ' to find the colour' : ''}.`;
    case 'passed':
      return `${who(event.seat)} ${before?.type === 'drew' && before.why === 'turn' ? 'drew and passed' : 'passed'}.`;
    case 'skipped':
      return `${who(event.seat)} missed a turn.`;
    case 'flipped':
      return `Over to the ${event.side} side!`;
    case 'swapped':
      return `${who(event.seat)} swapped hands with ${whom(event.with)}.`;
    case 'rotated':
      return 'Every hand moved on one seat.';
    case 'challenged':
      return `${who(event.seat)} challenged ${whom(event.accused)}: it was ${event.honest ? 'honest' : 'a bluff'}.`;
    case 'called':
      return `${who(event.seat)} called UNO!`;
    case 'caught':
      return `${who(event.by)} caught ${whom(event.seat)}!`;
    case 'missed':
      return `${who(event.seat)} caught nobody.`;
    case 'too_late':
      return 'Just too late to catch.';
    case 'took_back':
      return `${who(event.seat)} took back a move.`;
    case 'left':
      return `${who(event.seat)} left the game.`;
    case 'handed_over':
      return `${who(event.seat)} took over a player’s hand.`;
    default:
      return '';
  }
}

export function narrate(events: readonly Event[], who: Who): string[] {
  return events.map((event, index) => sentence(event, events[index - 1], who)).filter(Boolean);
}

/** The last move and what came of it, in words. */
export function lastMove(history: readonly Event[], who: Who): string {
  const start = history.findLastIndex((event) => STARTS_A_MOVE.includes(event.type));
  const sentences = history.map((event, index) =>
    index < start ? '' : sentence(event, history[index - 1], who),
  );
  return sentences.filter(Boolean).slice(-3).join(' ');
}

/** What the pending penalty comes to: "4 cards", "5 cards, then more until teal". */
export function penaltyName({ penalty, color }: Pick<View, 'penalty' | 'color'>): string {
  if (!penalty) return '';
  if (penalty.kind !== HUNT) return count(penalty.amount, 'card');
  return penalty.amount > 0
    ? `${penalty.amount} cards, then more until ${color}`
    : `cards until ${color}`;
}

/** A word to show for a moment over a seat. */
export function cry(event: Event): { seat: Seat; text: string } | undefined {
  if (event.type === 'drew' && ['penalty', 'hunt'].includes(event.why))
    return { seat: event.seat, text: `+${event.count}` };
  if (event.type === 'caught') return { seat: event.seat, text: 'Caught!' };
  if (event.type === 'jumped') return { seat: event.seat, text: 'Jump!' };
  return event.type === 'skipped' ? { seat: event.seat, text: 'Skipped' } : undefined;
}
