import { expect, test } from 'vitest';
import { t } from '../../lib/messages.svelte';
import { costOf } from './penalty';
import { lastMove } from './words';

const told = (...events) =>
  lastMove(events, (seat) => ({ name: ['Ana', 'Mei'][seat], you: seat === 0 }));

test('the last move is told with what came of it', () => {
  const earlier = { type: 'played', seat: 0, card: 'red-1', left: 3 };
  const hunt = { type: 'played', seat: 1, card: 'wild-drawcolor', left: 2 };
  expect(
    told(
      earlier,
      hunt,
      { type: 'chose', seat: 1, color: 'teal' },
      { type: 'drew', seat: 0, count: 6, why: 'hunt' },
    ),
  ).toBe('Mei played a Wild Draw Color. The colour is teal. You drew 6 cards to find the colour.');
  expect(told(earlier, { type: 'jumped', seat: 1 }, { ...hunt, card: 'orange-8' })).toBe(
    'Mei jumped in with an orange 8.',
  );
  expect(told(earlier, { type: 'caught', seat: 0, by: 1 })).toBe('Mei caught you!');
});

test('a penalty says all that it would cost', () => {
  const named = (kind, amount) =>
    t('uno-prompt-take', costOf({ penalty: { kind, amount }, color: 'teal' }));
  expect([named('draw1', 1), named('wild-drawcolor', 0), named('wild-drawcolor', 5)]).toEqual([
    'Take 1 card',
    'Take cards until teal',
    'Take 5 cards, then more until teal',
  ]);
});
