import { t } from '../lib/messages.svelte';

export type Hue = 'red' | 'yellow' | 'green' | 'blue' | 'pink' | 'teal' | 'orange' | 'purple';

export const HUES: readonly Hue[] = ['red', 'yellow', 'green', 'blue'];
export const DARK_HUES: readonly Hue[] = ['pink', 'teal', 'orange', 'purple'];

/** In lower case, where the language has one. */
export const colourName = (colour: Hue): string => t('colour-name', { colour });

/** The colour itself. */
export const paint = (hue: Hue): string => `var(--${hue})`;

/** The colour as it can be read on paper. */
export const inkOf = (hue: Hue): string => (hue === 'yellow' ? 'var(--yellow-ink)' : paint(hue));

/** What can be read on the colour. */
export const inkOn = (hue: Hue): string =>
  ['red', 'green', 'blue'].includes(hue) ? 'var(--paper)' : 'var(--wild)';
