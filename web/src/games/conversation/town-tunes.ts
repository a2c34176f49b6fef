/** A quiet tune for each town. The mood picks its scale and its pace. */
import { playNote } from '../../lib/sound.svelte';
import type { Mood } from './mood';

interface TownTune {
  wave: OscillatorType;
  /** Semitones from the A below middle C. */
  key: number;
  /** Seconds. */
  beat: number;
  /** Each digit is a step of the scale, a dot is a rest, and a space ends a bar. */
  bars: string;
}

const HOME: TownTune = {
  wave: 'sine',
  key: 3,
  beat: 0.5,
  bars: '0.23 2.1. 0.23 5... 4.32 3.1. 2.1. 0...',
};
const TUNES: Record<string, TownTune> = {
  quillmarket: {
    wave: 'triangle',
    key: 10,
    beat: 0.3,
    bars: '0022 3.2. 1133 4.3. 5432 1.2. 3210 0...',
  },
  wrenhollow: { wave: 'sine', key: 8, beat: 0.42, bars: '356 5.3 235 3.. 356 7.5 321 0..' },
  'kiln-cross': {
    wave: 'triangle',
    key: -2,
    beat: 0.46,
    bars: '0.03 0.04 3.32 3... 0.03 0.05 4.21 0...',
  },
  'sedge-landing': { wave: 'sine', key: 5, beat: 0.62, bars: '2.3 4.. 3.2 1.. 2.4 5.. 3.1 2..' },
  gantry: { wave: 'triangle', key: 0, beat: 0.36, bars: '0303 1414 2525 3... 5353 4242 3131 0...' },
  saltstair: {
    wave: 'sine',
    key: 7,
    beat: 0.48,
    bars: '01234 5.... 54321 2.... 12345 6.... 4.3.1 0....',
  },
  farlight: { wave: 'sine', key: 12, beat: 0.75, bars: '5... 3..4 7... 5... 6..4 3... 1..2 0...' },
};

const MANNERS: Record<Mood, { scale: number[]; pace: number; bass: number[] }> = {
  calm: { scale: [0, 2, 4, 7, 9], pace: 1, bass: [-12] },
  glad: { scale: [0, 2, 4, 7, 9], pace: 0.78, bass: [-12, -5, 4] },
  uneasy: { scale: [0, 1, 3, 7, 8], pace: 1.3, bass: [-12, -6] },
};

const LEVEL = 0.06;

/** Plays a town's tune over and over, and returns a function that stops it. Anywhere else has the tune of home. */
export function playTune(town: string, mood: () => Mood): () => void {
  const { wave, key, beat, bars } = TUNES[town] ?? HOME;
  const all = bars.split(' ');
  let timer = setTimeout(playBar, 0, 0);

  function playBar(number: number): void {
    const [{ scale, pace, bass }, steps] = [MANNERS[mood()], [...(all[number % all.length] ?? '')]];
    const gap = beat * pace;
    const pluck = (pitch: number, index: number, length: number): void =>
      playNote({ wave, pitch: key + pitch, at: index * gap, length, level: LEVEL });
    bass.forEach((pitch, index) => pluck(pitch, index, gap * 8));
    for (const [index, step] of steps.map(Number).entries()) {
      const pitch = scale[step % scale.length];
      if (pitch !== undefined) pluck(pitch + 12 * Math.floor(step / scale.length), index, gap * 5);
    }
    timer = setTimeout(playBar, steps.length * gap * 1000, number + 1);
  }

  return () => clearTimeout(timer);
}
