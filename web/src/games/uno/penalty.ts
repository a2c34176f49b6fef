import type { View } from '#generated/uno';
import { colourName } from '../../ui/hues';
import { HUNT } from './faces';

/** What the pending penalty comes to, for a message: `count` cards, and in a `hunt` more until `colour`. */
export function costOf({ penalty, color }: Pick<View, 'penalty' | 'color'>): {
  count: number;
  hunt: boolean;
  colour: string;
} {
  return {
    count: penalty?.amount ?? 0,
    hunt: penalty?.kind === HUNT,
    colour: color ? colourName(color) : '',
  };
}
