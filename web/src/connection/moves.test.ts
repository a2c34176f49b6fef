import { expect, test } from 'vitest';
import { Moves } from './moves';

function afterView(seq) {
  const sent = [];
  const moves = new Moves((move) => sent.push(`${move.action}@${move.seq}`));
  moves.viewed({ seq, acted: 0 }, true);
  return { moves, sent };
}

test('a double tap is sent once, and a different tap waits for the reply', () => {
  const { moves, sent } = afterView(4);
  ['draw', 'draw', 'call', 'call'].forEach((action) => moves.make(action));
  moves.viewed({ seq: 5, acted: 0 }, false);
  expect(sent).toEqual(['draw@4']);
  moves.viewed({ seq: 6, acted: 6 }, false);
  expect(sent).toEqual(['draw@4', 'call@6']);
});

test('after reconnecting, a move is sent again only if it did not land', () => {
  const { moves, sent } = afterView(4);
  moves.make('draw');
  moves.viewed({ seq: 5, acted: 0 }, true);
  moves.viewed({ seq: 6, acted: 6 }, true);
  expect([sent, moves.busy]).toEqual([['draw@4', 'draw@4'], false]);
});

test('a refusal frees the way, unless it is about an older move', () => {
  const { moves } = afterView(4);
  moves.make('draw');
  moves.refused(3);
  expect(moves.busy).toBe(true);
  moves.refused(4);
  expect(moves.busy).toBe(false);
});
