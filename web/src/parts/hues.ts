export type Hue = 'red' | 'yellow' | 'green' | 'blue';

export const HUES: readonly Hue[] = ['red', 'yellow', 'green', 'blue'];

/** The colour itself. */
export const paint = (hue: Hue): string => `var(--${hue})`;

/** The colour as it can be read on paper. */
export const inkOf = (hue: Hue): string => (hue === 'yellow' ? 'var(--yellow-ink)' : paint(hue));

/** What can be read on the colour. */
export const inkOn = (hue: Hue): string => (hue === 'yellow' ? 'var(--wild)' : 'var(--paper)');
