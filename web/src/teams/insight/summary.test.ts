import { expect, test } from 'vitest';
import { summarize } from './summary';

const figure = (share) => ({ share, count: 50 });
const page = (changes, details = {}) => ({
  insight: {
    details,
    sync: figure(0.52),
    chance: figure(0.33),
    beats_chance: true,
    first_alignment: figure(0.4),
    final_alignment: figure(0.6),
    values: [{ value: 'care', chosen: figure(0.7) }],
    favourite_value: 'care',
    worth_a_conversation: [],
    ...changes,
  },
});

test('it claims only what stands out from chance', () => {
  const [clear, unclear] = [{}, { beats_chance: false, favourite_value: null }].map((changes) =>
    summarize(page(changes)).sentences.join(' '),
  );
  expect(clear).toMatch(/52% of the time, clearly more.*40%.*60%.*Care pulls you most.*70%/);
  expect(unclear).toMatch(/not clearly more.*No one value stands out/);
  expect(summarize(page({ first_alignment: figure(null) }))).toBeUndefined();
});

test('its question names a divisive round, unless that has no title', () => {
  const details = { 7: { title: '' }, 9: { title: 'The Last Slice' } };
  expect(summarize(page({ worth_a_conversation: [7, 9] }, details)).question).toContain(
    'Last Slice',
  );
  expect(summarize(page({ worth_a_conversation: [7] }, details)).question).toContain('care first');
});
