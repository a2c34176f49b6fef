/** A simple game says only where its cards lie, so their trips come from comparing one view with the next. */
import type { Seat } from '#generated/engine';
import type { Face, Line, View, Zone } from '#generated/simple';
import { dealTrips, type Trip } from '../../ui/trips';
import { isHidden } from './faces';

/** A name for `data-place`, whatever is written on the card. */
export const placeOf = (face: Face): string => `card-${encodeURIComponent(face)}`;

const isCard = (face: Face): boolean => !face.startsWith('die');

/** The cards of a zone that its like in the other view does not have. */
function onlyIn(zone: Zone, other: View): Zone['cards'] {
  const like = other.zones.filter(
    ({ seat, label }) =>
      seat === zone.seat && (seat === null || JSON.stringify(label) === JSON.stringify(zone.label)),
  );
  const faces = like.flatMap(({ cards }) => cards.map(({ face }) => face));
  return zone.cards.filter(({ face }) => isCard(face) && !isHidden(face) && !faces.includes(face));
}

export function tripsBetween(
  before: View,
  next: View,
  lines: Line[],
  me: Seat | null,
): Trip<Face | null>[] {
  if (lines.some(({ sound }) => sound === 'deal')) {
    const hands = next.zones.filter(
      ({ seat, cards }) => seat !== null && cards.some(({ face }) => isCard(face)),
    );
    const others = hands.flatMap(({ seat }) => (seat === me ? [] : (seat ?? [])));
    return dealTrips(hands.find(({ seat }) => seat === me)?.cards.length ?? 0, others);
  }
  const cleared = before.zones.flatMap((zone) => {
    const taker = zone.cards.find(({ lit }) => lit)?.seat;
    if (zone.seat !== null || taker === undefined) return [];
    return onlyIn(zone, next).map(({ face }) => ({
      face,
      from: [placeOf(face)],
      to: [`seat-${taker}`],
    }));
  });
  // What is turned up as a round ends has not come from anywhere.
  const filled = next.zones.filter(({ seat }) => seat === null || next.stage === 'play');
  const arrived = filled.flatMap((zone) =>
    onlyIn(zone, before).map(({ face, seat }) => ({
      face,
      from: [placeOf(face), seat === undefined ? 'deck' : `seat-${seat}`],
      to: [placeOf(face), 'deck'],
      becomes: true,
    })),
  );
  return [...arrived, ...cleared];
}

export function departuresOf(cards: Face[]): Trip<Face>[] {
  return cards.map((face) => ({ face, from: [placeOf(face)], to: ['deck'] }));
}
