import type { Seat } from '#generated/engine';
import type { SeatInfo } from '#generated/protocol';
import type { Action, View } from '#generated/uno';
import { t } from '../../lib/messages.svelte';
import type { Shout } from '../../ui/game';

/** UNO! for whoever is down to one card, and Caught! for someone who could catch them. */
export function shouts(
  { cards, called, result }: View,
  seats: Seat[],
  around: readonly SeatInfo[],
): Shout<Action>[] {
  const isExposed = (seat: Seat): boolean => cards[seat] === 1 && !called?.includes(seat);
  const sideOf = (seat: Seat): string | number => around[seat]?.team ?? `alone ${seat}`;
  const exposed = [...cards.keys()].filter(isExposed);
  const caller = seats.find(isExposed);
  const catcher =
    seats.find((seat) => exposed.some((other) => sideOf(other) !== sideOf(seat))) ?? seats[0];
  if (result || catcher === undefined) return [];
  return [
    ...(caller === undefined
      ? []
      : [{ label: t('uno-call'), seat: caller, action: { type: 'call' as const } }]),
    { label: t('uno-catch'), seat: catcher, action: { type: 'catch' }, exact: true },
  ];
}
