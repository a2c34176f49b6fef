import { expect, test } from 'vitest';
import { moodOf } from './mood';

const mood = (links, last_closed, success = null) =>
  moodOf({ row: Array(links + 1).fill({ accord: false }), last_closed, success });

test('a slip sours the mood until the talk gets going again, and a long row lifts it', () => {
  expect([0, 1, 2, 3, 4].map((links) => mood(links, false))).toEqual([
    'uneasy',
    'uneasy',
    'calm',
    'calm',
    'glad',
  ]);
  expect([mood(0, null), mood(0, true), mood(4, true, false)]).toEqual(['calm', 'glad', 'uneasy']);
});
