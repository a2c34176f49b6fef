/** The ways that cards take across a page. An element lists its names in `data-place`. */
import type { Seat } from '#generated/engine';

export interface Trip<Face> {
  face: Face;
  /** Place names, best first. */
  from: string[];
  to: string[];
  /** Whether the place it goes to is this very card, which stays hidden until it lands. */
  becomes?: boolean;
}

/** Where a card is in the window, and how large. */
export interface Pose {
  x: number;
  y: number;
  width: number;
}

const WIDEST = 120;
const BACKS_DEALT = 2;

export function findPlace(names: string[]): Element | undefined {
  const found = names.map((name) =>
    [...document.querySelectorAll(`[data-place~="${name}"]`)].at(-1),
  );
  return found.find((element) => element !== undefined);
}

export function poseOf(place: Element): Pose {
  const { x, y, width, height } = place.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: Math.min(width, height / 1.4, WIDEST) };
}

export function isSameWay(one: Trip<unknown>, other: Trip<unknown>): boolean {
  return (
    one.from.some((name) => other.from.includes(name)) &&
    one.to.some((name) => other.to.includes(name))
  );
}

/** A deal, face down. My own cards go first, to the places `slot-0` and on, so that I can soon read them. */
export function dealTrips(held: number, others: Seat[]): Trip<null>[] {
  const back = (to: string): Trip<null> => ({ face: null, from: ['deck'], to: [to] });
  return [
    ...Array.from({ length: held }, (_, index) => ({ ...back(`slot-${index}`), becomes: true })),
    ...Array.from({ length: BACKS_DEALT }, () => others.map((seat) => back(`seat-${seat}`))).flat(),
  ];
}
