import type { Seat } from '#generated/engine';
import type { View } from '#generated/simple';

/** Best first. */
export function ranked({ scores, lowest_wins }: View): { seat: Seat; total: number }[] {
  return scores
    .map((total, seat) => ({ seat, total }))
    .sort((a, b) => (lowest_wins ? a.total - b.total : b.total - a.total));
}
