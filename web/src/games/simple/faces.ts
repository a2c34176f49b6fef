import type { Face } from '#generated/simple';
import type { Hue } from '../../ui/hues';

type Suit = 'C' | 'D' | 'S' | 'H';

export type Drawing =
  | { kind: 'back' }
  | { kind: 'die'; pips: number | undefined }
  | { kind: 'playing'; rank: string; suit: Suit }
  | { kind: 'plain'; hue: Hue | undefined; text: string };

export function drawingOf(face: Face): Drawing {
  const [, rank, suit] = /^(\d+|[JQKA])([CDSH])$/.exec(face) ?? [];
  const [isDie, pips] = /^die(?:-(\d+))?$/.exec(face) ?? [];
  const [, hue, text = face] = /^([a-z]*):(.*)$/.exec(face) ?? [];
  if (face === 'back') return { kind: 'back' };
  if (isDie) return { kind: 'die', pips: pips ? Number(pips) : undefined };
  if (rank) return { kind: 'playing', rank, suit: suit as Suit };
  return { kind: 'plain', hue: (hue || undefined) as Hue | undefined, text };
}

export const isHidden = (face: Face): boolean => face === 'back' || face === 'die';
