import { expect, test } from 'vitest';
import { Moves } from './moves';

const view = (seq, acted, more = {}) => ({ seq, acted, awaiting: [0], view: 'decide', ...more });
const onNewSocket = { recap: [] };
const call = { action: 'call', mayFollow: () => true };
const entry = (action) => ({ action, mayFollow: () => true, stillFits: (v) => v === 'decide' });

function after(first, ...taps) {
  const sent = [];
  const moves = new Moves((move) => sent.push(`${move.action}@${move.seq}`));
  moves.viewed(first);
  return { moves, sent, taken: taps.map((tap) => moves.make(tap)) };
}

test('a double tap is sent once, and only a tap that may follow it waits', () => {
  const taps = [{ action: 'play' }, { action: 'play' }, { action: 'draw' }, call, call];
  const { moves, sent, taken } = after(view(4, 0), ...taps);
  moves.viewed(view(5, 0));
  expect([sent, taken]).toEqual([['play@4'], [true, true, false, true, true]]);
  moves.viewed(view(6, 6));
  expect(sent).toEqual(['play@4', 'call@6']);
});

test.each([
  ['a stand-in has moved', (moves) => moves.viewed(view(5, 5, { stood_in: [] }))],
  ['the link was lost', (moves) => moves.viewed(view(5, 5, onNewSocket))],
  ['the move ahead was refused', (moves) => moves.refused(4)],
])('a waiting tap is dropped once %s', (_, happen) => {
  const { moves, sent } = after(view(4, 0), { action: 'play' }, call);
  happen(moves);
  expect([sent, moves.pending]).toEqual([['play@4'], []]);
});

test.each([
  ['nothing has happened', view(4, 0), {}, view(4, 0), 2],
  ['others have answered too', view(4, 0, { awaiting: [0, 1] }), {}, view(5, 0), 2],
  ['it has landed', view(4, 0), {}, view(5, 5), 1],
  ['play has moved on', view(4, 0), {}, view(9, 0), 1],
  ['it was for that moment', view(4, 0), { exact: true }, view(4, 0), 1],
])('after reconnecting, when %s', (_, first, tap, next, times) => {
  const { moves, sent } = after(first, { action: 'move', ...tap });
  moves.viewed({ ...next, ...onNewSocket });
  expect(sent).toEqual(Array(times).fill('move@4'));
});

test('a form’s taps outlast a lost link, but not their phase', () => {
  const { moves, sent } = after(view(4, 0), entry('a'), entry('b'), entry('c'));
  moves.viewed(view(5, 5, onNewSocket));
  moves.viewed(view(6, 6, { view: 'reveal' }));
  expect([sent, moves.pending]).toEqual([['a@4', 'b@5'], []]);
});

test('a refusal of an older move frees nothing', () => {
  const { moves } = after(view(4, 0), { action: 'draw' });
  moves.refused(3);
  expect(moves.pending).toHaveLength(1);
});
