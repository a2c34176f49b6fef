import type { Preset, Settings } from '#generated/uno';
import { briefs, type Rule } from '../rules';

type Extra = 'jump_in' | 'seven_zero' | 'draw_until_playable' | 'forced_play';

export const PRESETS: { value: Preset; label: string; hint: string }[] = [
  {
    value: 'house',
    label: 'House',
    hint: 'One round, with stacking. Choosing resets everything below.',
  },
  {
    value: 'official',
    label: 'Official',
    hint: 'To 500 points, with challenges. Choosing resets everything below.',
  },
];

function extra(key: Extra, label: string, off: string, on: string): Rule<Settings> {
  return {
    key,
    label,
    options: [
      { value: 'off', label: 'Off', hint: off },
      { value: 'on', label: 'On', hint: on, brief: label },
    ],
  };
}

const SCORING: Rule<Settings> = {
  key: 'scoring',
  label: 'Winning',
  options: [
    { value: 'single', label: 'One round', hint: 'The first one out wins.', brief: 'One round' },
    {
      value: 'points',
      label: 'Points',
      hint: 'Whoever goes out scores the other hands.',
      brief: 'Points',
    },
    {
      value: 'lowest',
      label: 'Lowest',
      hint: 'You score your own hand, and the lowest total wins.',
      brief: 'Lowest total',
    },
  ],
};

const TARGET: Rule<Settings> = {
  key: 'target',
  label: 'Play to',
  options: [100, 200, 300, 500, 1000].map((value) => ({
    value,
    label: `${value}`,
    hint: `The match ends when a total reaches ${value}.`,
    brief: `To ${value}`,
  })),
};

const PLAY: Rule<Settings>[] = [
  {
    key: 'stacking',
    label: 'Stacking',
    options: [
      {
        value: 'upward',
        label: 'Same or wild',
        hint: 'Pass a penalty on with the same draw card, or a wild one.',
        brief: 'Stacking',
      },
      {
        value: 'same',
        label: 'Same only',
        hint: 'Pass a penalty on with the same kind of card.',
        brief: 'Stacking like on like',
      },
      { value: 'off', label: 'Off', hint: 'A penalty cannot be passed on.', brief: 'No stacking' },
    ],
  },
  {
    key: 'wild_draw',
    label: 'Wild draw cards',
    options: [
      {
        value: 'enforced',
        label: 'No bluffing',
        hint: 'Only when you hold none of the colour in play.',
      },
      {
        value: 'challenge',
        label: 'Challenge',
        hint: 'You may bluff, and the next player may challenge.',
        brief: 'Challenges',
      },
      {
        value: 'free',
        label: 'Any time',
        hint: 'Play them whenever you like.',
        brief: 'Wild draws any time',
      },
    ],
  },
  {
    key: 'opening',
    label: 'The first card',
    options: [
      { value: 'number', label: 'A number', hint: 'Cards are turned until a number comes.' },
      { value: 'any', label: 'Any card', hint: 'An action card takes effect at once.' },
    ],
  },
  {
    key: 'catch_window',
    label: 'Catching a missed UNO',
    options: [
      { value: 'timed', label: 'Be quick', hint: 'There are about two seconds to catch.' },
      { value: 'next_action', label: 'Until a move', hint: 'There is until the next player acts.' },
    ],
  },
  {
    key: 'false_catch',
    label: 'A false catch',
    options: [
      { value: 0, label: 'Waits', hint: 'Your button locks for three seconds.' },
      {
        value: 2,
        label: 'Draws 2',
        hint: 'Your button locks, and you draw two cards.',
        brief: 'False catches draw 2',
      },
    ],
  },
];

const FLIP_ONLY: Rule<Settings>[] = [
  {
    key: 'flip',
    label: 'A Flip card',
    options: [
      {
        value: 'in_place',
        label: 'Turns itself',
        hint: 'Play goes on from the other face of the Flip.',
      },
      {
        value: 'turn_piles',
        label: 'Turns the piles',
        hint: 'Both piles turn over, so the bottom discard comes up.',
      },
    ],
  },
  {
    key: 'backs',
    label: 'The backs of cards',
    options: [
      { value: 'hidden', label: 'Hidden', hint: 'Nobody knows what a flip will bring.' },
      {
        value: 'shown',
        label: 'Shown',
        hint: 'You see the far side of everyone else’s hand.',
        brief: 'Backs shown',
      },
    ],
  },
];

/** The rules that apply to this game under these settings. */
export function rulesFor({ scoring }: Settings, twoSided: boolean): Rule<Settings>[] {
  const swapping = twoSided
    ? 'A 7 swaps your hand with anyone’s.'
    : 'A 7 swaps your hand with anyone’s. A 0 moves every hand on.';
  return [
    SCORING,
    ...(scoring === 'single' ? [] : [TARGET]),
    ...PLAY,
    ...(twoSided ? FLIP_ONLY : []),
    extra(
      'jump_in',
      'Jump-in',
      'Everyone waits their turn.',
      'Hold the very card just played? Play it out of turn.',
    ),
    extra(
      'seven_zero',
      twoSided ? 'Sevens swap' : 'Seven-zero',
      'Numbers are just numbers.',
      swapping,
    ),
    extra(
      'draw_until_playable',
      'Draw until playable',
      'You draw one card.',
      'You draw until you get a card that you can play.',
    ),
    extra(
      'forced_play',
      'Forced play',
      'You may draw even when you could play.',
      'If you can play, you must.',
    ),
  ];
}

export function summarize(settings: Settings, twoSided: boolean): string {
  return briefs(rulesFor(settings, twoSided), settings).join(' · ');
}
