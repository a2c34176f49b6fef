import type { Settings } from '#generated/uno';
import { t } from '../../lib/messages.svelte';

/** The house rules in a line: how to win, stacking, and whatever is out of the ordinary. */
export function summarize(settings: Settings, twoSided: boolean): string {
  const { scoring, target, stacking } = settings;
  const briefs = [
    t('uno-brief-scoring', { scoring }),
    scoring !== 'single' && t('uno-brief-target', { target }),
    t('uno-brief-stacking', { stacking }),
    settings.wild_draw === 'challenge' && t('uno-brief-challenges'),
    settings.wild_draw === 'free' && t('uno-brief-free-wilds'),
    settings.false_catch === 2 && t('uno-brief-false-catch'),
    twoSided && settings.backs === 'shown' && t('uno-brief-backs'),
    settings.jump_in === 'on' && t('uno-rule-jump-in'),
    settings.seven_zero === 'on' && t('uno-rule-seven-zero', { flip: twoSided }),
    settings.draw_until_playable === 'on' && t('uno-rule-draw-until'),
    settings.forced_play === 'on' && t('uno-rule-forced-play'),
  ];
  return briefs.filter(Boolean).join(' · ');
}
