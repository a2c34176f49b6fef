import { notesOf, playNote, type Tune } from '../../lib/sound.svelte';

/** Each character's few notes, in semitones from the A below middle C. */
const VOICES: Record<string, Tune> = {
  tamsin: { wave: 'sine', notes: [3, 7, 10, 7], gap: 0.14, length: 0.5 },
  thimble: { wave: 'sawtooth', notes: [14, 13, 14, 13, 12], gap: 0.06, length: 0.14 },
  odalys: { wave: 'square', notes: [12, 12, 12, 19], gap: 0.09, length: 0.07 },
  fenwick: { wave: 'triangle', notes: [7, 9, 11, 12, 14, 0], gap: 0.06, length: 0.18 },
  bruna: { wave: 'sawtooth', notes: [-2, 0, -2], gap: 0.2, length: 0.4 },
  ilse: { wave: 'sine', notes: [15, 19, 22, 27, 31], gap: 0.07, length: 0.35 },
  corvin: { wave: 'triangle', notes: [3, 2, -2], gap: 0.22, length: 0.45 },
  yevane: { wave: 'sine', notes: [12, 19, 12], gap: 0.18, length: 0.12 },
  hob: { wave: 'sine', notes: [-7, -7], gap: 0.45, length: 0.55 },
  marit: { wave: 'triangle', notes: [24, 24], gap: 0.16, length: 0.7 },
  dagny: { wave: 'square', notes: [5, 9, 7, 12, 9, 14, 12], gap: 0.055, length: 0.09 },
  brannock: { wave: 'square', notes: [-9, -2, 29], gap: 0.17, length: 0.45 },
  perrin: { wave: 'sine', notes: [20, 17, 13, 12], gap: 0.17, length: 0.2 },
  sunniva: { wave: 'triangle', notes: [8, 11, 14, 20], gap: 0.15, length: 0.8 },
};

export function speak(id: string): void {
  const voice = VOICES[id];
  if (voice) notesOf(voice).forEach(playNote);
}
