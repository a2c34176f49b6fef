import { expect, test } from 'vitest';
import { compress, expand } from './codec';
import { SpeechGate } from './gate';
import { Playout } from './playout';
import { Resampler } from './samples';

const tone = (length, rate, level = 0.5, lag = 0) =>
  Float32Array.from({ length }, (_, at) => level * Math.sin(2 * Math.PI * 440 * (at / rate - lag)));
const power = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
const decibelsAboveError = (wanted, got) =>
  10 * Math.log10(power(wanted) / power(wanted.map((sample, at) => sample - got[at])));

test('mu-law keeps loud and soft speech clear', () => {
  for (const level of [1, 0.1, 0.01]) {
    const sound = tone(320, 16_000, level);
    expect(decibelsAboveError(sound, expand(compress(sound)))).toBeGreaterThan(30);
  }
  expect([...expand(compress(Float32Array.of(3, -3, 0)))]).toEqual([1, -1, 0]);
});

test('a tone keeps its pitch across pieces, at any rate', () => {
  for (const [from, to] of [
    [44_100, 16_000],
    [16_000, 48_000],
  ]) {
    const [resampler, sound, got] = [new Resampler(), tone(12_800, from), []];
    for (let at = 0; at < sound.length; at += 128)
      got.push(...resampler.convert(sound.subarray(at, at + 128), from, to));
    expect(got.length).toBeCloseTo((sound.length * to) / from, -1);
    expect(decibelsAboveError(tone(got.length, to, 0.5, 1 / from), got)).toBeGreaterThan(40);
  }
});

test('silence is not sent, but the start and end of a word are', () => {
  const [gate, silence] = [new SpeechGate(), new Float32Array(320)];
  const sent = (frame, times) =>
    Array.from({ length: times }, () => gate.pass(frame)).flat().length;
  expect([sent(silence, 50), sent(tone(320, 16_000), 10), sent(silence, 50)]).toEqual([0, 11, 24]);
});

/** Frames of 20 ms that each hold their own number, played at 1,000 samples a second. */
function play(frames, arrival) {
  const [playout, heard] = [new Playout(1000), []];
  for (let now = 0, next = 1; now < frames * 20; now += 10) {
    for (; arrival(next * 20) <= now; next++) playout.push(Array(20).fill(next));
    const output = new Float32Array(10);
    playout.fill(output);
    heard.push(output[0] && now - output[0] * 20);
  }
  return heard;
}

test('after a stall, what is late is dropped and the delay is short again', () => {
  const delays = play(250, (sentAt) => (sentAt > 1000 && sentAt < 3000 ? 3000 : sentAt));
  expect(Math.max(...delays)).toBeLessThan(160);
  expect(delays.slice(310)).not.toContain(0);
});

test('a link that delivers in bursts is soon played without gaps', () => {
  const delays = play(500, (sentAt) => Math.ceil(sentAt / 180) * 180);
  expect(delays.slice(500)).not.toContain(0);
  expect(Math.max(...delays)).toBeLessThan(350);
});
