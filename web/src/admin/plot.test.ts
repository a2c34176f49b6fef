import { expect, test } from 'vitest';
import { ceiling, line } from './plot';

test('a scale ends at a round number that holds every value', () => {
  const tops = [[], [null, 0.2], [2], [2.1], [7, 51], [1000]].map(ceiling);
  expect(tops).toEqual([1, 1, 2, 5, 100, 1000]);
});

test('a line ends at the right edge and breaks where nothing was measured', () => {
  expect(line([0, 5, null, 10], 10)).toBe('M146 100.0h0L147 50.0M149 0.0h0');
});
