import type { SeatInfo } from '#generated/protocol';
import { isolate, t } from './messages.svelte';

/** Someone whom a message is about. Spread it into the arguments of one that has `$name` and `$you`. */
export interface Who {
  name: string;
  you: boolean;
}

/** Everyone but me, in turn order, starting with whoever plays after me. */
export function othersAfter<T>(order: readonly T[], isMe: (player: T) => boolean): T[] {
  const mine = order.findIndex(isMe);
  return [...order.slice(mine + 1), ...order.slice(0, Math.max(mine, 0))];
}

/** How many have a seat and have not left it. */
export function headcount(seats: readonly SeatInfo[]): number {
  return seats.filter((seat) => !seat.left).length;
}

/** A seat's name, ready for a sentence. */
export function nameOf(seat: SeatInfo | undefined): string {
  return isolate(seat?.name ?? '');
}

/** The server's name for someone who has deleted their profile is in English. */
export function withFormerNamed<T extends { name: string; erased?: boolean }>(players: T[]): T[] {
  const former = players.filter(({ erased }) => erased);
  if (former.length === 0) return players;
  return players.map((one) =>
    one.erased ? { ...one, name: t('former-player', { number: former.indexOf(one) + 1 }) } : one,
  );
}
