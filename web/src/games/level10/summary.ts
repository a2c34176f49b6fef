import type { Levels, Settings } from '#generated/level10';
import { t } from '../../lib/messages.svelte';
import { briefList } from '../../lib/words';
import { lengthOf } from './levels';

function levelsInBrief(levels: Levels): string {
  const [usual, count] = [lengthOf(levels), levels.length];
  if (usual) return t('level10-brief-length', { length: usual.length });
  return levels.every((level) => typeof level === 'number')
    ? t('level10-brief-levels', { count, levels: briefList(levels.map(String)) })
    : t('level10-brief-own-levels', { count });
}

/** The house rules in a line: the levels, whom a skip hits, and whatever is out of the ordinary. */
export function summarize(settings: Settings): string {
  const briefs = [
    levelsInBrief(settings.levels),
    settings.decks === 2 && t('level10-brief-decks'),
    t('level10-brief-skip-target', { value: settings.skip_target }),
    settings.advance === 'always' && t('level10-brief-advance'),
    settings.go_out === 'discard' && t('level10-brief-go-out'),
    settings.wild_swap === 'on' && t('level10-brief-wild-swap'),
    settings.all_wild_groups === 'on' && t('level10-brief-all-wild-groups'),
    settings.up_card === 'number' && t('level10-brief-up-card'),
    settings.tie === 'shared' && t('level10-brief-tie'),
  ];
  return briefs.filter(Boolean).join(' · ');
}
