import { expect, test } from 'vitest';
import { botReaction } from './bot-reactions';

const seats = [
  { key: 7 },
  { key: 8, bot: 'easy' },
  { key: 9, bot: 'hard' },
  { key: 10, bot: 'hard', left: true },
];
const overManyViews = (cue, around = seats) =>
  Array.from({ length: 300 }, (_, turn) => botReaction(cue, around, turn * 3) ?? []).flat();

test('bots react to about a third of the big moments, each in its own part', () => {
  const reactions = overManyViews({ name: 'penalty', seat: 1 });
  expect(reactions.length).toBeGreaterThan(70);
  expect(reactions.length).toBeLessThan(130);
  expect(new Set(reactions.map(({ key, reaction }) => `${key} ${reaction}`))).toEqual(
    new Set(['8 oops', '9 laugh']),
  );
});

test('nobody reacts to a plain card, or for a person', () => {
  expect(overManyViews({ name: 'card', seat: 1 })).toEqual([]);
  expect(overManyViews({ name: 'penalty', seat: 0 }, seats.slice(0, 1))).toEqual([]);
});
