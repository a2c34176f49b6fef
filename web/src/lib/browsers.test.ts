import { expect, test, vi } from 'vitest';
import { inRealBrowser } from './real-browser';

vi.stubGlobal('navigator', { userAgent: '' });
const { isInApp } = await import('./browsers');

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15';
const CHROME = 'AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36';
const WEB_VIEW = `Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) ${CHROME}`;

test('an app’s own browser is told from a real one, and from Parlor on the home screen', () => {
  for (const app of [WEB_VIEW, `${IPHONE} Mobile/15E148`, `${IPHONE} Safari Line/14.9.0`])
    expect(isInApp(app)).toBe(true);
  for (const real of [
    `Mozilla/5.0 (Linux; Android 10; K) ${CHROME}`,
    `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`,
    `${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1`,
  ])
    expect(isInApp(real)).toBe(false);
  expect(isInApp(`${IPHONE} Mobile/15E148`, true)).toBe(false);
});

test('each phone is asked for its browser in its own way', () => {
  const link = 'https://a.example/carry/1';
  expect(inRealBrowser(link, WEB_VIEW)).toBe('intent://a.example/carry/1#Intent;scheme=https;end');
  expect(inRealBrowser(link, IPHONE)).toBe('x-safari-https://a.example/carry/1');
});
