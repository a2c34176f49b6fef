import { Remembered } from './remembered.svelte';

export const muted = new Remembered('muted', false);

export interface Tune {
  wave: OscillatorType;
  /** Semitones from the A below middle C. */
  notes: number[];
  /** Seconds from one note to the next, and for each to die away. */
  gap: number;
  length: number;
}

const BASE_HZ = 220;

let audio: AudioContext | undefined;

/** Phones allow sound only once a tap has started it, and may suspend it again after a call. */
export function unlockSoundOnTap(): void {
  const unlock = (): void => {
    if (typeof AudioContext === 'undefined') return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume();
  };
  for (const tap of ['click', 'keydown']) addEventListener(tap, unlock, { capture: true });
}

export function toggleSound(): void {
  muted.value = !muted.value;
  chime();
}

/** Two soft rising notes: it is your turn. */
export function chime(): void {
  play({ wave: 'sine', notes: [19, 26], gap: 0.13, length: 0.7 });
}

export function play({ wave, notes, gap, length }: Tune): void {
  if (muted.value || audio?.state !== 'running') return;
  // The buzzing waves sound much louder at the same height.
  const loudness = wave === 'sine' || wave === 'triangle' ? 0.22 : 0.05;
  for (const [index, semitones] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const note = new OscillatorNode(audio, {
      type: wave,
      frequency: BASE_HZ * 2 ** (semitones / 12),
    });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
