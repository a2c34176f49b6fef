import { expect, test } from 'vitest';
import { arrange, without } from './cards';
import { lastMove } from './words';

const told = (...events) =>
  lastMove(events, (seat) => ({ name: ['Ana', 'Mei'][seat], you: seat === 0 }));

test('the latest turn is told in whole sentences', () => {
  expect(
    told(
      { type: 'discarded', seat: 0, card: 'R7' },
      { type: 'took', seat: 1, card: 'R7' },
      { type: 'laid_down', seat: 1 },
      { type: 'hit', seat: 1, group: 0, cards: ['W'] },
      { type: 'hit', seat: 1, group: 1, cards: ['G2', 'G3'] },
      { type: 'discarded', seat: 1, card: 'S' },
      { type: 'skipped', seat: 0 },
    ),
  ).toBe(
    'Mei took the red 7. Mei laid down. Mei added 3 cards. Mei discarded a skip. You lost a turn.',
  );
});

test('a draw names the card only for the one who drew it', () => {
  expect(told({ type: 'drew', seat: 1 })).toBe('Mei drew a card.');
  expect(told({ type: 'drew', seat: 0 }, { type: 'received', card: 'B12' })).toBe(
    'You drew a blue 12.',
  );
  expect(told({ type: 'dealt', round: 1, opener: 1 }, { type: 'skipped', seat: 1 })).toBe(
    'The cards are dealt. Mei lost a turn.',
  );
});

test('twins keep apart, and wilds stay last in either order', () => {
  const keys = arrange(['B1', 'R2', 'R2', 'G9', 'W'], 'colour').map(({ key }) => key);
  expect(keys).toEqual(['R2#0', 'R2#1', 'G9#0', 'B1#0', 'W#0']);
  expect([without(['W', 'W'], ['W']), without(['W'], ['W', 'W'])]).toEqual([['W'], null]);
});
