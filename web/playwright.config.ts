import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

/** `scripts/find-chromium` prints nothing when Playwright's own build is the one to use. */
const find = (...kind: string[]): string | undefined =>
  execFileSync('../scripts/find-chromium', kind).toString().trim() || undefined;

const args = [
  // Browsers trust 127.0.0.1, which would hide what a home network withholds.
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  // No test needs these, and they take a sixth of the time.
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--autoplay-policy=document-user-activation-required',
  '--use-fake-device-for-media-stream',
  '--allow-loopback-in-peer-connection',
  '--disable-background-networking',
  '--disable-component-update',
];

/** A test's page lives for seconds, so optimizing its code costs more than it saves. */
const UNOPTIMIZED = '--js-flags=--max-optimized-bytecode-size=0 --no-maglev --single-threaded-gc';

/** Each page plays silence all the while, which costs less in long pieces. */
const UNHEARD = ['--disable-audio-output', '--audio-buffer-size=8192'];

/** With no memory for tiles, a page is laid out and never painted, which saves an eighth. */
const UNPAINTED = process.env.PARLOR_PICTURES ? [] : ['--force-gpu-mem-available-mb=0'];
/** The tag of a test that reads a screenshot. */
const NEEDS_PAINT = /@pixels/;

/** The headless shell starts a page much faster, but has no microphone or notifications. */
const NEED_WHOLE_BROWSER = /(install|voice)\.spec/;
/** It listens to live sound, which a browser cannot make on a busy machine. */
const NEEDS_QUIET = /voice-relay\.spec/;
const whole = find();

const inWholeBrowser = (...more: string[]) => ({
  launchOptions: {
    executablePath: whole,
    channel: whole ? undefined : 'chromium',
    args: [...args, ...more],
  },
});

const inShell = (...more: string[]) => ({
  launchOptions: {
    executablePath: find('shell'),
    args: [...args, UNOPTIMIZED, ...UNHEARD, ...more],
  },
});

export default defineConfig({
  testDir: 'e2e',
  timeout: 300_000,
  expect: { timeout: 20_000 },
  // More than two cores, since some tests wait for a real timer.
  workers: 4,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    screenshot: process.env.PARLOR_PICTURES ? 'only-on-failure' : 'off',
  },
  projects: [
    {
      name: 'browser',
      testMatch: NEED_WHOLE_BROWSER,
      use: inWholeBrowser(UNOPTIMIZED, ...UNPAINTED),
    },
    { name: 'alone', testMatch: NEEDS_QUIET, use: inWholeBrowser(UNOPTIMIZED, ...UNPAINTED) },
    { name: 'bench', testMatch: /\.bench\.ts/, use: inWholeBrowser() },
    { name: 'painted', grep: NEEDS_PAINT, use: inShell() },
    {
      name: 'shell',
      testIgnore: [NEED_WHOLE_BROWSER, NEEDS_QUIET],
      grepInvert: NEEDS_PAINT,
      use: { ...inShell(...UNPAINTED), hasSound: false },
    },
  ],
});
