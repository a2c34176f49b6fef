import type { Levels, Settings } from '#generated/level10';
import { count } from '../../lib/words';
import { briefs, type Rule } from '../rules';

export const ALL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const LENGTHS = [
  {
    levels: ALL_LEVELS,
    label: 'All ten',
    brief: 'All ten levels',
    hint: 'The whole race: a long evening.',
  },
  { levels: [1, 2, 3, 4, 5], label: 'First 5', brief: 'First five levels', hint: 'Half the race.' },
  { levels: [1, 2, 3], label: 'First 3', brief: 'First three levels', hint: 'A quick game.' },
  {
    levels: [2, 4, 6, 8, 10],
    label: 'Even',
    brief: 'Even levels',
    hint: 'Half the race, with every kind of group.',
  },
];

export const RULES: Rule<Settings>[] = [
  {
    key: 'decks',
    label: 'Decks',
    options: [
      { value: 1, label: 'One', hint: 'For up to six players.' },
      { value: 2, label: 'Two', hint: 'For up to ten players.', brief: 'Two decks' },
    ],
  },
  {
    key: 'skip_target',
    label: 'A skip hits',
    options: [
      {
        value: 'next',
        label: 'The next player',
        hint: 'Whoever is next loses a turn.',
        brief: 'Skips hit the next player',
      },
      {
        value: 'choose',
        label: 'Anyone you pick',
        hint: 'You name who loses their next turn.',
        brief: 'Skips hit anyone you pick',
      },
    ],
  },
  {
    key: 'advance',
    label: 'Moving up',
    options: [
      { value: 'earned', label: 'If you laid down', hint: 'The others try their level again.' },
      {
        value: 'always',
        label: 'Every round',
        hint: 'One round a level, and the fewest points win.',
        brief: 'Everyone moves up',
      },
    ],
  },
  {
    key: 'go_out',
    label: 'Going out',
    options: [
      { value: 'any', label: 'Any way', hint: 'Your last card may go on the table.' },
      {
        value: 'discard',
        label: 'With a discard',
        hint: 'You must keep a last card to discard.',
        brief: 'Go out with a discard',
      },
    ],
  },
  {
    key: 'wild_swap',
    label: 'Wilds on the table',
    options: [
      { value: 'off', label: 'Stay put', hint: 'A wild stays where it was laid.' },
      {
        value: 'on',
        label: 'Can be won',
        hint: 'Once you are down, trade the real card for the wild.',
        brief: 'Wilds can be won back',
      },
    ],
  },
  {
    key: 'all_wild_groups',
    label: 'A group of only wilds',
    options: [
      { value: 'off', label: 'Not allowed', hint: 'Every group needs a number card.' },
      {
        value: 'on',
        label: 'Allowed',
        hint: 'You say what the wilds stand for.',
        brief: 'All-wild groups',
      },
    ],
  },
  {
    key: 'up_card',
    label: 'The first discard',
    options: [
      {
        value: 'keep',
        label: 'Any card',
        hint: 'A wild can be taken. A skip costs the opener a turn.',
      },
      {
        value: 'number',
        label: 'A number',
        hint: 'A wild or skip is buried, and another card is turned.',
        brief: 'Start on a number',
      },
    ],
  },
  {
    key: 'tie',
    label: 'A tie for the win',
    options: [
      {
        value: 'playoff',
        label: 'Is played off',
        hint: 'The tied replay the last level. First out wins.',
      },
      { value: 'shared', label: 'Is shared', hint: 'They all win.', brief: 'Ties are shared' },
    ],
  },
];

export function lengthOf(levels: Levels): (typeof LENGTHS)[number] | undefined {
  return LENGTHS.find((length) => length.levels.join() === levels.join());
}

/** Whether they are standard levels, each once and in their usual order. */
export function isRising(levels: Levels): levels is number[] {
  return levels.join() === ALL_LEVELS.filter((level) => levels.includes(level)).join();
}

export const lastLevel = (levels: Levels): string =>
  isRising(levels) ? `level ${levels.at(-1)}` : 'the last level';

export function summarize(settings: Settings): string {
  const { levels } = settings;
  const listed = levels.every((level) => typeof level === 'number')
    ? `${levels.length === 1 ? 'Level' : 'Levels'} ${levels.join(', ')}`
    : `${count(levels.length, 'level')} of your own`;
  return [lengthOf(levels)?.brief ?? listed, ...briefs(RULES, settings)].join(' · ');
}
