/** Lists of levels as the host builds them. The server judges whatever is built. */
import type { Group, Kind, Levels, Need } from '#generated/level10';

export const MAX_LEVELS = 20;
export const MAX_CARDS = 10;

/** The fewest cards in each kind of group. */
export const SMALLEST: Record<Kind, number> = {
  set: 2,
  run: 3,
  color: 2,
  color_run: 3,
  even: 2,
  odd: 2,
};
export const KINDS = Object.keys(SMALLEST) as Kind[];

const parse = (text: string): string[][] => text.split(',').map((level) => level.trim().split(' '));

export const STANDARD = parse(
  'set:3 set:3, set:3 run:4, set:4 run:4, run:7, run:8, run:9, set:4 set:4, color:7, set:5 set:2, set:5 set:3',
);

export const READY_MADE: { id: string; levels: Levels }[] = [
  { id: 'small', levels: parse('set:2 set:2, run:4, color:5, set:3 run:3, even:3 odd:3') },
  {
    id: 'rainbow',
    levels: parse(
      'color:6, color_run:3 set:2, color:4 color:4, color_run:4, color:4 run:4, color_run:3 color_run:3',
    ),
  },
  {
    id: 'parity',
    levels: parse(
      'even:7, odd:7, set:3 odd:5, run:4 even:5, set:2 set:2 set:2 set:2, odd:5 even:5, even:9',
    ),
  },
];

export function needsOf(level: Levels[number]): Need[] {
  return (typeof level === 'number' ? (STANDARD[level - 1] ?? []) : level).map((group) => {
    const [kind, size] = group.split(':');
    return { kind: kind as Kind, size: Number(size) };
  });
}

export const written = (needs: Need[]): string[] =>
  needs.map(({ kind, size }) => `${kind}:${size}`);

export const cardsIn = (needs: Need[]): number => needs.reduce((sum, { size }) => sum + size, 0);

/** A smaller group is dealt whole more often than not, and a larger one takes all evening. */
const RANDOM_SIZES: Record<Kind, [number, number]> = {
  set: [2, 4],
  run: [4, 9],
  color: [5, 7],
  color_run: [3, 5],
  even: [6, 9],
  odd: [6, 9],
};

/** Ten levels that grow from seven cards to nine. */
export function randomList(): Levels {
  const below = (bound: number): number => Math.floor(Math.random() * bound);
  return [7, 7, 7, 7, 8, 8, 8, 9, 9, 9].map((cards) => {
    const needs: Need[] = [];
    for (;;) {
      const room = cards - cardsIn(needs);
      const kinds = KINDS.filter((kind) => RANDOM_SIZES[kind][0] <= room);
      const kind = kinds[below(kinds.length)];
      if (!kind) return written(needs);
      const [least, most] = RANDOM_SIZES[kind];
      needs.push({ kind, size: least + below(Math.min(most, room) + 1 - least) });
    }
  });
}

/** Cards that would make such a group. `place` keeps two groups of one level from looking the same. */
export function example({ kind, size }: Need, place: number): Group {
  const SCATTERED = [2, 9, 5, 12, 7, 1, 10, 4, 8, 3];
  const start = 1 + ((2 + 3 * place) % (13 - size));
  const cards = Array.from({ length: size }, (_, index) => {
    const number = {
      set: 3 + 2 * place,
      run: start + index,
      color_run: start + index,
      color: SCATTERED[index],
      even: 2 + 2 * ((index * 5 + place) % 6),
      odd: 1 + 2 * ((index * 5 + place) % 6),
    }[kind];
    return `${'GBRY'.charAt((place + (kind.startsWith('color') ? 0 : index)) % 4)}${number}`;
  });
  // A shape says only what wilds stand for, and there are none.
  return { shape: { kind: 'even' }, cards };
}
