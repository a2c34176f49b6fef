import type { Levels } from '#generated/level10';

export const ALL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The usual choices of standard levels. */
export const LENGTHS = [
  { length: 'all', levels: ALL_LEVELS },
  { length: 'five', levels: [1, 2, 3, 4, 5] },
  { length: 'three', levels: [1, 2, 3] },
  { length: 'even', levels: [2, 4, 6, 8, 10] },
];

export function lengthOf(levels: Levels): (typeof LENGTHS)[number] | undefined {
  return LENGTHS.find((usual) => usual.levels.join() === levels.join());
}

/** Whether they are standard levels, each once and in their usual order. */
export function isRising(levels: Levels): levels is number[] {
  return levels.join() === ALL_LEVELS.filter((level) => levels.includes(level)).join();
}

/** The last level, for a message. Its number says which it is only if the levels rise. */
export function lastLevel(levels: Levels): { numbered: boolean; level: number } {
  return isRising(levels)
    ? { numbered: true, level: levels.at(-1) ?? 0 }
    : { numbered: false, level: 0 };
}
