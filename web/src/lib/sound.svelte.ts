import { Remembered } from './remembered.svelte';

export const muted = new Remembered('muted', false);
/** From 0 to 1. */
export const volume = new Remembered('volume', 0.8);
/** For someone who is not in the room with the TV. */
export const soundsBesideTv = new Remembered('sounds-beside-tv', false);

/** When a sound starts and how long it takes to die away, in seconds, and its loudness from 0 to 1. */
export interface Envelope {
  at: number;
  length: number;
  level: number;
}

export interface Note extends Envelope {
  wave: OscillatorType;
  /** Semitones from the A below middle C. */
  pitch: number;
  slidesTo?: number;
}

export interface Tune {
  wave: OscillatorType;
  notes: number[];
  /** Seconds from one note to the next, and for each to die away. */
  gap: number;
  length: number;
}

const hertz = (pitch: number): number => 220 * 2 ** (pitch / 12);

let audio: AudioContext | undefined;
let isRunning = $state(false);

/** Whether a sound would be heard now. */
export const isAudible = (): boolean => isRunning && !muted.value && volume.value > 0;

export function startSound(): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  const note = (): void => void (isRunning = audio?.state === 'running');
  audio.onstatechange = note;
  note();
  if (!isRunning) void audio.resume();
}

/** Phones allow sound only once a tap has started it, and may suspend it again after a call. */
export function unlockSoundOnTap(): void {
  for (const tap of ['click', 'keydown']) addEventListener(tap, startSound, { capture: true });
}

export function toggleSound(): void {
  muted.value = !muted.value;
  chime();
}

/** Two soft rising notes: it is your turn. */
export function chime(): void {
  notesOf({ wave: 'sine', notes: [19, 26], gap: 0.13, length: 0.7 }).forEach(playNote);
}

export function notesOf({ wave, notes, gap, length }: Tune, at = 0): Note[] {
  // The buzzing waves sound much louder at the same height.
  const level = wave === 'sine' || wave === 'triangle' ? 0.3 : 0.07;
  return notes.map((pitch, index) => ({ wave, pitch, at: at + index * gap, length, level }));
}

export function playNote({ wave, pitch, slidesTo = pitch, ...envelope }: Note): void {
  sound(envelope, (context, start, end) => {
    const note = new OscillatorNode(context, { type: wave, frequency: hertz(pitch) });
    note.frequency
      .setValueAtTime(hertz(pitch), start)
      .exponentialRampToValueAtTime(hertz(slidesTo), end);
    note.start(start);
    note.stop(end);
    return note;
  });
}

/** Plays what `make` makes, fading in and out, at the volume that is set. */
export function sound(
  { at, length, level }: Envelope,
  make: (context: AudioContext, start: number, end: number) => AudioNode,
): void {
  if (!audio || !isAudible()) return;
  const start = audio.currentTime + at;
  const fader = new GainNode(audio, { gain: 0 });
  fader.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level * volume.value ** 2, start + 0.012)
    .exponentialRampToValueAtTime(0.0001, start + length);
  make(audio, start, start + length)
    .connect(fader)
    .connect(audio.destination);
}
