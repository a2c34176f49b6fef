import { expect, test } from 'vitest';
import { houseRulesOf, summarize } from './house-rules';
import { advise, fill } from './words';

const rules = houseRulesOf('dice', {
  house_rules: [
    ['wild_ones', { type: 'boolean' }],
    ['target', { title: 'Play to', type: 'integer', minimum: 10, maximum: 500 }],
    ['dice', { type: 'integer', minimum: 3, maximum: 5 }],
    ['pace', { oneOf: [{ enum: ['VeryFast'] }, { const: 'slow', title: 'Gentle' }] }],
    ['deck', { type: 'array' }],
  ],
});

test('a schema becomes a form, and a line of what has been changed', () => {
  expect(
    rules.map(({ label, options }) => [label, ...options.map(({ label }) => label)].join()),
  ).toEqual(['Wild ones,Off,On', 'Play to', 'Dice,3,4,5', 'Pace,Very fast,Gentle']);
  const usual = { wild_ones: false, target: 100, dice: 5, pace: 'slow' };
  expect(summarize(rules, usual, usual)).toBe('The usual rules');
  expect(summarize(rules, usual, { ...usual, wild_ones: true, target: 50 })).toBe(
    'Wild ones · Play to: 50',
  );
});

test('a name that looks like a blank stays as it is, and a hint finds its control', () => {
  expect(fill('{0} beat {1}', (seat) => ['{1}', '$&'][seat])).toBe('{1} beat $&');
  const controls = [{ label: 'Liar!' }, { label: 'Bid', choices: [['How many', '3']] }];
  const offered = ['call', { bid: { face: 2, count: 3 } }];
  expect(advise({ bid: { count: 3, face: 2 } }, String, { controls }, offered)).toBe(
    'Bid: How many 3',
  );
});
