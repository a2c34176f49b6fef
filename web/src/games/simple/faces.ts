import type { Face } from '#generated/simple';
import type { Hue } from '../../ui/hues';

export const SUITS = { C: 'clubs', D: 'diamonds', S: 'spades', H: 'hearts' } as const;
const COURT: Record<string, string> = { J: 'jack', Q: 'queen', K: 'king', A: 'ace' };

export type Drawing =
  | { kind: 'back' }
  | { kind: 'die'; pips: number | undefined }
  | { kind: 'playing'; rank: string; suit: keyof typeof SUITS }
  | { kind: 'plain'; hue: Hue | undefined; text: string };

export function drawingOf(face: Face): Drawing {
  const [, rank, suit] = /^(\d+|[JQKA])([CDSH])$/.exec(face) ?? [];
  const [isDie, pips] = /^die(?:-(\d+))?$/.exec(face) ?? [];
  const [, hue, text = face] = /^([a-z]*):(.*)$/.exec(face) ?? [];
  if (face === 'back') return { kind: 'back' };
  if (isDie) return { kind: 'die', pips: pips ? Number(pips) : undefined };
  if (rank) return { kind: 'playing', rank, suit: suit as keyof typeof SUITS };
  return { kind: 'plain', hue: (hue || undefined) as Hue | undefined, text };
}

export const isHidden = (face: Face): boolean => face === 'back' || face === 'die';

export function faceName(face: Face): string {
  const drawing = drawingOf(face);
  switch (drawing.kind) {
    case 'back':
      return 'a hidden card';
    case 'die':
      return drawing.pips === undefined ? 'a hidden die' : `a die showing ${drawing.pips}`;
    case 'playing':
      return `${COURT[drawing.rank] ?? drawing.rank} of ${SUITS[drawing.suit]}`;
    case 'plain':
      return `${drawing.hue ?? ''} ${drawing.text}`.trim();
  }
}
