/** Every cue's sound. They are made as they are played, so there is no file to fetch. */
import { type Note, notesOf, playNote } from '../lib/sound.svelte';
import { playRustle, type Rustle } from './rustle';

type Score = (Note | Rustle)[];

const bells = (notes: number[], gap: number, length: number, at = 0): Note[] =>
  notesOf({ wave: 'sine', notes, gap, length }, at).map((note) => ({ ...note, level: 0.2 }));
const horns = (notes: number[], gap: number, length: number, at = 0): Note[] => [
  ...notesOf({ wave: 'triangle', notes, gap, length }, at).map((note) => ({
    ...note,
    level: 0.16,
  })),
  ...notesOf({ wave: 'sawtooth', notes, gap, length }, at),
];
const slide = (pitch: number, slidesTo: number, length: number, at = 0): Note => ({
  wave: 'triangle',
  pitch,
  slidesTo,
  at,
  length,
  level: 0.3,
});
const whoosh = (hertz: number, sweepsTo: number, length: number): Rustle => ({
  hertz,
  sweepsTo,
  at: 0,
  length,
  level: 0.6,
});
const snaps = (count: number, gap: number, hertz = 2400): Rustle[] =>
  Array.from({ length: count }, (_, index) => ({
    hertz: hertz + (index % 3) * 300,
    at: index * gap,
    length: 0.09,
    level: 0.6,
  }));

const SCORES = {
  card: [...snaps(1, 0), slide(-5, -17, 0.12)],
  draw: [whoosh(900, 3600, 0.3)],
  deal: snaps(11, 0.05),
  wild: bells([15, 19, 22, 27], 0.05, 0.5),
  skip: horns([10, 3], 0.09, 0.2),
  reverse: [slide(3, 15, 0.3), slide(15, 3, 0.35, 0.12)],
  stack: horns([-2, -2, 5], 0.08, 0.35),
  penalty: [...snaps(4, 0.06, 1500), slide(5, -10, 0.9, 0.1)],
  call: [...horns([10, 15], 0, 0.3), ...horns([15, 19, 22], 0, 1.1, 0.16)],
  catch: [...bells([39, 41, 39, 41, 39, 41], 0.035, 0.1), ...horns([4, -2], 0, 0.7, 0.26)],
  dark: [whoosh(3000, 200, 1.2), slide(10, -14, 1.4), ...bells([-2, 1, 5], 0, 1.6, 0.4)],
  light: [whoosh(200, 3000, 1.2), slide(-9, 15, 1.2), ...bells([15, 19, 22], 0, 1.4, 0.4)],
  level: [
    ...snaps(5, 0.07),
    ...bells([10, 12, 15, 19, 22], 0.07, 0.4),
    ...horns([15, 22], 0, 1, 0.4),
  ],
  added: [...snaps(1, 0), ...bells([22], 0, 0.4)],
  round: horns([7, 10, 15], 0.12, 0.7),
  drumroll: snaps(22, 0.05, 260),
  reveal: [whoosh(6000, 4000, 0.9), ...bells([8, 12, 15, 20], 0.025, 1.2)],
  concord: bells([12, 16, 19, 24], 0.09, 0.9),
  discord: horns([2, 1], 0, 0.7),
  podium: [
    ...horns([10, 10, 10, 15], 0.13, 0.3),
    ...horns([17, 19], 0.13, 0.3, 0.7),
    ...horns([15, 19, 22], 0, 2.2, 1),
    ...bells([27, 31, 34, 39], 0.09, 0.8, 1.1),
  ],
} satisfies Record<string, Score>;

export type SoundName = keyof typeof SCORES;

export function playSound(name: SoundName, delay: number, semitonesUp = 0): void {
  for (const part of SCORES[name] as Score) {
    const at = part.at + delay;
    if ('pitch' in part) playNote({ ...part, at, pitch: part.pitch + semitonesUp });
    else playRustle({ ...part, at });
  }
}
