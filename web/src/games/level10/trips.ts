import type { Seat } from '#generated/engine';
import type { Action, Card, Event, View } from '#generated/level10';
import { dealTrips, type Trip } from '../../ui/trips';

/** A card's face, or null for its back. */
export type Face = Card | null;

const BACKS_IN_A_LEVEL = 5;

const inMyHand = (card: Card): string[] => [`picked-${card}`, `held-${card}`, 'hand'];

/** The cards that a move of mine sets going. */
export function departuresOf(action: Action, { discard }: View): Trip<Face>[] {
  const played = (face: Card, to: string): Trip<Face> => ({ face, from: inMyHand(face), to: [to] });
  switch (action.type) {
    case 'draw':
      return [{ face: action.from === 'deck' ? null : discard, from: [action.from], to: ['hand'] }];
    case 'discard':
      return [played(action.card, 'discard')];
    case 'swap':
      return [played(action.card, `group-${action.group}`)];
    case 'hit':
      return action.cards.map((card) => played(card, `group-${action.group}`));
    default:
      return [];
  }
}

/** The cards that an event moves, as the player in seat `me` sees them go. */
export function tripsOf(event: Event, me: Seat | null, view: View): Trip<Face>[] {
  const hand = (seat: Seat, card: Card): string[] =>
    seat === me ? inMyHand(card) : [`seat-${seat}`];
  switch (event.type) {
    case 'dealt': {
      const others = view.players.filter(({ seat, status }) => seat !== me && status === 'playing');
      return dealTrips(
        view.hand.length,
        others.map(({ seat }) => seat),
      );
    }
    case 'drew':
      return event.seat === me ? [] : [{ face: null, from: ['deck'], to: [`seat-${event.seat}`] }];
    case 'received':
      return [
        { face: event.card, from: ['deck'], to: [`held-${event.card}`, 'hand'], becomes: true },
      ];
    case 'took':
      return [
        {
          face: event.card,
          from: ['discard'],
          to: hand(event.seat, event.card),
          becomes: event.seat === me,
        },
      ];
    case 'discarded':
      return [
        { face: event.card, from: hand(event.seat, event.card), to: ['discard'], becomes: true },
      ];
    case 'hit':
      return event.cards.map((face) => ({
        face,
        from: hand(event.seat, face),
        to: [`group-${event.group}`],
      }));
    case 'swapped':
      return [
        { face: event.card, from: hand(event.seat, event.card), to: [`group-${event.group}`] },
        { face: 'W', from: [`group-${event.group}`], to: hand(event.seat, 'W') },
      ];
    case 'laid_down': {
      const trip = { face: null, from: [`seat-${event.seat}`], to: [`groups-${event.seat}`] };
      return event.seat === me ? [] : Array.from({ length: BACKS_IN_A_LEVEL }, () => trip);
    }
    default:
      return [];
  }
}
