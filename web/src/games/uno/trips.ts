import type { Seat } from '#generated/engine';
import type { Action, Event, Face, View } from '#generated/uno';
import { dealTrips, type Trip } from '../../ui/trips';

const MAX_DRAWS_SHOWN = 8;
const BACKS_IN_A_HAND = 3;

/** The card that a move of mine sets going. */
export function departuresOf(action: Action, { hand }: View): Trip<Face | null>[] {
  if (action.type === 'draw' || action.type === 'take')
    return [{ face: null, from: ['deck'], to: ['hand'] }];
  return hand
    .filter(([handle]) => action.type === 'play' && handle === action.card)
    .map(([handle, face]) => ({ face, from: [`card-${handle}`, 'hand'], to: ['discard'] }));
}

/** The cards that an event moves, as the player in seat `me` sees them go. Null is a card's back. */
export function tripsOf(event: Event, me: Seat | null, view: View): Trip<Face | null>[] {
  const place = (seat: Seat): string => (seat === me ? 'hand' : `seat-${seat}`);
  const backs = (length: number, from: string, to: string): Trip<null>[] =>
    Array.from({ length }, () => ({ face: null, from: [from], to: [to] }));
  switch (event.type) {
    case 'dealt':
      return dealTrips(
        view.hand.length,
        view.order.filter((seat) => seat !== me),
      );
    case 'played': {
      const own = event.seat === me ? [`held-${event.card}`] : [];
      return [
        { face: event.card, from: [...own, place(event.seat)], to: ['discard'], becomes: true },
      ];
    }
    case 'drew':
      return backs(Math.min(event.count, MAX_DRAWS_SHOWN), 'deck', place(event.seat));
    case 'swapped': {
      const [one, other] = [place(event.seat), place(event.with)];
      return [...backs(BACKS_IN_A_HAND, one, other), ...backs(BACKS_IN_A_HAND, other, one)];
    }
    default:
      return [];
  }
}
