import { Remembered } from './remembered.svelte';

export const muted = new Remembered('muted', false);

const CHIME_HZ = [659.25, 987.77];
const NOTE_GAP_S = 0.13;
const NOTE_LENGTH_S = 0.7;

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

/** Two soft rising notes: it is your turn. */
export function chime(): void {
  if (muted.value || audio?.state !== 'running') return;
  for (const [index, frequency] of CHIME_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.22, start + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH_S);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_LENGTH_S);
  }
}
