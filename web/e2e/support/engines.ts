/** Two more engines behind one interface. Playwright cannot drive Debian's Firefox or WebKit. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { expect, PHONE } from './fixtures';

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: execFileSync('which', ['firefox-esr']).toString().trim(),
    // It would otherwise call home. An address needs no look-up.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  const page = await browser.newPage();
  await page.setViewport(PHONE.viewport);
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    tap: ({ x, y }) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** WebKitGTK, over WebDriver. It shares Safari's engine and is not iOS. Its narrowest window is 447 px. */
export async function webkit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    },
  );
  let base = `http://127.0.0.1:${port}`;
  async function command(path, body, method = body ? 'POST' : 'GET') {
    const reply = await fetch(`${base}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => command('/status')).toPass({ timeout: 20_000 });
  base += `/session/${(await command('/session', { capabilities: {} })).sessionId}`;
  await command('/window/rect', { width: 447, height: 880 });
  const click = [
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return {
    goto: (url) => command('/url', { url }),
    evaluate: (script, argument = null) =>
      command('/execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] }),
    tap: (point) =>
      command('/actions', {
        actions: [
          { type: 'pointer', id: 'finger', actions: [{ type: 'pointerMove', ...point }, ...click] },
        ],
      }),
    close: async () => {
      await command('', undefined, 'DELETE').finally(() => process.kill(-driver.pid));
    },
  };
}
