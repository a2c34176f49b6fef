import { expect, test } from 'vitest';
import { cardsIn, example, needsOf, randomList, READY_MADE, SMALLEST, STANDARD } from './lists';

test('every level on offer fits a hand, and its picture has real cards', () => {
  const random = Array.from({ length: 50 }, randomList);
  for (const level of [STANDARD, ...random, ...READY_MADE.map(({ levels }) => levels)].flat()) {
    const needs = needsOf(level);
    expect(cardsIn(needs)).toBeLessThanOrEqual(10);
    for (const [place, need] of needs.entries()) {
      expect(need.size).toBeGreaterThanOrEqual(SMALLEST[need.kind]);
      expect(example(need, place).cards.join('')).toMatch(/^([RYGB]([1-9]|1[0-2]))+$/);
    }
  }
});
