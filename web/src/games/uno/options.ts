/** The house rules, explained. A lobby needs only `summary.ts` until somebody opens them. */
import type { Preset, Settings } from '#generated/uno';
import { t } from '../../lib/messages.svelte';
import { number } from '../../lib/words';
import type { Rule } from '../rules';

type Extra = 'jump_in' | 'seven_zero' | 'draw_until_playable' | 'forced_play';

export function presets(): { value: Preset; label: string; hint: string }[] {
  return (['house', 'official'] as const).map((value) => ({
    value,
    label: t('uno-preset-option', { value }),
    hint: t('uno-preset-hint', { value }),
  }));
}

function scoring(): Rule<Settings> {
  return {
    key: 'scoring',
    label: t('uno-rule-scoring'),
    options: (['single', 'points', 'lowest'] as const).map((value) => ({
      value,
      label: t('uno-rule-scoring-option', { value }),
      hint: t('uno-rule-scoring-hint', { value }),
    })),
  };
}

function target(): Rule<Settings> {
  return {
    key: 'target',
    label: t('uno-rule-target'),
    options: [100, 200, 300, 500, 1000].map((value) => ({
      value,
      label: number(value),
      hint: t('uno-rule-target-hint', { target: value }),
    })),
  };
}

function play(): Rule<Settings>[] {
  return [
    {
      key: 'stacking',
      label: t('uno-rule-stacking'),
      options: (['upward', 'same', 'off'] as const).map((value) => ({
        value,
        label: t('uno-rule-stacking-option', { value }),
        hint: t('uno-rule-stacking-hint', { value }),
      })),
    },
    {
      key: 'wild_draw',
      label: t('uno-rule-wild-draw'),
      options: (['enforced', 'challenge', 'free'] as const).map((value) => ({
        value,
        label: t('uno-rule-wild-draw-option', { value }),
        hint: t('uno-rule-wild-draw-hint', { value }),
      })),
    },
    {
      key: 'opening',
      label: t('uno-rule-opening'),
      options: (['number', 'any'] as const).map((value) => ({
        value,
        label: t('uno-rule-opening-option', { value }),
        hint: t('uno-rule-opening-hint', { value }),
      })),
    },
    {
      key: 'catch_window',
      label: t('uno-rule-catch-window'),
      options: (['timed', 'next_action'] as const).map((value) => ({
        value,
        label: t('uno-rule-catch-window-option', { value }),
        hint: t('uno-rule-catch-window-hint', { value }),
      })),
    },
    {
      key: 'false_catch',
      label: t('uno-rule-false-catch'),
      options: [0, 2].map((value) => ({
        value,
        label: t('uno-rule-false-catch-option', { value }),
        hint: t('uno-rule-false-catch-hint', { value }),
      })),
    },
  ];
}

function flipOnly(): Rule<Settings>[] {
  return [
    {
      key: 'flip',
      label: t('uno-rule-flip'),
      options: (['in_place', 'turn_piles'] as const).map((value) => ({
        value,
        label: t('uno-rule-flip-option', { value }),
        hint: t('uno-rule-flip-hint', { value }),
      })),
    },
    {
      key: 'backs',
      label: t('uno-rule-backs'),
      options: (['hidden', 'shown'] as const).map((value) => ({
        value,
        label: t('uno-rule-backs-option', { value }),
        hint: t('uno-rule-backs-hint', { value }),
      })),
    },
  ];
}

function extra(key: Extra, label: string, hint: (on: boolean) => string): Rule<Settings> {
  return {
    key,
    label,
    options: [
      { value: 'off', label: t('uno-rule-off'), hint: hint(false) },
      { value: 'on', label: t('uno-rule-on'), hint: hint(true) },
    ],
  };
}

/** The rules that apply to this game under these settings. */
export function rulesFor(settings: Settings, twoSided: boolean): Rule<Settings>[] {
  return [
    scoring(),
    ...(settings.scoring === 'single' ? [] : [target()]),
    ...play(),
    ...(twoSided ? flipOnly() : []),
    extra('jump_in', t('uno-rule-jump-in'), (on) => t('uno-rule-jump-in-hint', { on })),
    extra('seven_zero', t('uno-rule-seven-zero', { flip: twoSided }), (on) =>
      t('uno-rule-seven-zero-hint', { on, flip: twoSided }),
    ),
    extra('draw_until_playable', t('uno-rule-draw-until'), (on) =>
      t('uno-rule-draw-until-hint', { on }),
    ),
    extra('forced_play', t('uno-rule-forced-play'), (on) => t('uno-rule-forced-play-hint', { on })),
  ];
}
