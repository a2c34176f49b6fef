/** The house rules, explained. A lobby needs only `summary.ts` until somebody opens them. */
import type { Settings } from '#generated/level10';
import { t } from '../../lib/messages.svelte';
import type { Rule } from '../rules';
import { LENGTHS } from './levels';

export function lengths(): { value: number[]; label: string; hint: string }[] {
  return LENGTHS.map(({ length, levels }) => ({
    value: levels,
    label: t('level10-rule-levels-option', { length }),
    hint: t('level10-rule-levels-hint', { length }),
  }));
}

export function rules(): Rule<Settings>[] {
  return [
    {
      key: 'decks',
      label: t('level10-rule-decks'),
      options: ([1, 2] as const).map((value) => ({
        value,
        label: t('level10-rule-decks-option', { value }),
        hint: t('level10-rule-decks-hint', { value }),
      })),
    },
    {
      key: 'skip_target',
      label: t('level10-rule-skip-target'),
      options: (['next', 'choose'] as const).map((value) => ({
        value,
        label: t('level10-rule-skip-target-option', { value }),
        hint: t('level10-rule-skip-target-hint', { value }),
      })),
    },
    {
      key: 'advance',
      label: t('level10-rule-advance'),
      options: (['earned', 'always'] as const).map((value) => ({
        value,
        label: t('level10-rule-advance-option', { value }),
        hint: t('level10-rule-advance-hint', { value }),
      })),
    },
    {
      key: 'go_out',
      label: t('level10-rule-go-out'),
      options: (['any', 'discard'] as const).map((value) => ({
        value,
        label: t('level10-rule-go-out-option', { value }),
        hint: t('level10-rule-go-out-hint', { value }),
      })),
    },
    {
      key: 'wild_swap',
      label: t('level10-rule-wild-swap'),
      options: (['off', 'on'] as const).map((value) => ({
        value,
        label: t('level10-rule-wild-swap-option', { value }),
        hint: t('level10-rule-wild-swap-hint', { value }),
      })),
    },
    {
      key: 'all_wild_groups',
      label: t('level10-rule-all-wild-groups'),
      options: (['off', 'on'] as const).map((value) => ({
        value,
        label: t('level10-rule-all-wild-groups-option', { value }),
        hint: t('level10-rule-all-wild-groups-hint', { value }),
      })),
    },
    {
      key: 'up_card',
      label: t('level10-rule-up-card'),
      options: (['keep', 'number'] as const).map((value) => ({
        value,
        label: t('level10-rule-up-card-option', { value }),
        hint: t('level10-rule-up-card-hint', { value }),
      })),
    },
    {
      key: 'tie',
      label: t('level10-rule-tie'),
      options: (['playoff', 'shared'] as const).map((value) => ({
        value,
        label: t('level10-rule-tie-option', { value }),
        hint: t('level10-rule-tie-hint', { value }),
      })),
    },
  ];
}
