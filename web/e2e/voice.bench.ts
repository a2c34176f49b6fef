/** How long sound takes from one page's microphone to another's speaker. `scripts/bench voice` runs it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { button, gather, test } from './support/fixtures';
import { onset, tonesHeard, wireSound } from './support/sound';

const BEEPS = 21;
const HERTZ = 900;
const ROUTES = {
  direct: () => undefined,
  'relayed, Opus': () => delete window.RTCPeerConnection,
  'relayed, mu-law': () => delete window.RTCPeerConnection && delete window.AudioDecoder,
};

for (const [route, hobble] of Object.entries(ROUTES)) {
  test(route, async ({ parlor, phone }) => {
    await parlor.start();
    const pages = await gather(parlor.secureUrl, phone, 'Uno', ['Ana', 'Ben'], {
      permissions: ['microphone'],
    });
    for (const page of pages) {
      await page.evaluate(wireSound, HERTZ);
      await page.evaluate(hobble);
      await button(page, 'Table talk').tap();
      await button(page, 'Join voice').tap();
    }
    const [ana, ben] = pages;
    while ((await ben.evaluate(tonesHeard, [HERTZ])).length === 0) await sleep(100);

    const turn = (level) => ana.evaluate((value) => (window.volume.value = value), level);
    const delays = [];
    while (delays.length < BEEPS) {
      await turn(0);
      // Some pauses are within a sentence, and some are long enough for sending to stop.
      await sleep(delays.length % 2 ? 450 : 1200);
      const onsets = Promise.all([
        ana.evaluate(onset, 'microphone'),
        ben.evaluate(onset, 'speakers'),
      ]);
      await sleep(50);
      await turn(0.2);
      const [said, heard] = await onsets;
      delays.push(Math.round(heard - said));
      await sleep(200);
    }
    delays.sort((a, b) => a - b);
    console.log(`${route}: ${delays[(BEEPS - 1) / 2]} ms (${delays[0]} to ${delays.at(-1)})`);
  });
}
