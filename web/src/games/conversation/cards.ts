import type { Card, Symbols } from '#generated/conversation';

const MARKS = {
  C: 'circle',
  T: 'triangle',
  D: 'diamond',
  S: 'square',
  W: 'wave',
  '*': 'star',
} as const;

export type Mark = (typeof MARKS)[keyof typeof MARKS];

export const EFFECTS = [
  'accommodate',
  'elaborate',
  'clarify',
  'backtrack',
  'chatter',
  'observe',
  'reconsider',
  'prepare',
  'listen',
] as const;

export type Effect = (typeof EFFECTS)[number];

export const FATIGUE = '_>_';

export function parts(card: Card): { input: Symbols; output: Symbols; effect: Effect | undefined } {
  const [input = '', output = '', effect] = card.split(/[>:]/);
  return { input, output, effect: effect as Effect | undefined };
}

export function marksOf(symbols: Symbols): Mark[] {
  return [...symbols].flatMap((letter) =>
    letter in MARKS ? MARKS[letter as keyof typeof MARKS] : [],
  );
}

export const inkOf = (mark: Mark): string => (mark === 'star' ? 'var(--ink)' : `var(--${mark})`);

/** A mark that shows on both sides of the join, to draw the link with. */
export function sharedMark(left: Card, right: Card): Mark | undefined {
  const [out, into] = [marksOf(parts(left).output), marksOf(parts(right).input)];
  if (out.includes('star')) return into[0];
  return into.includes('star') ? out[0] : out.find((mark) => into.includes(mark));
}
