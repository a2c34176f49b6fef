import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './tunnel';

const SECRET = 'a secret for tests';

/** A real TURN server on loopback. */
export class Coturn {
  #folder = mkdtempSync(join(tmpdir(), 'coturn-'));
  #port;
  #process;

  /** What makes Parlor send all voice through it. */
  get flags() {
    return ['--turn', `turn:127.0.0.1:${this.#port}`, '--turn-secret', SECRET, '--turn-only'];
  }

  /** Browsers repeat their requests, so nothing need wait for it to listen. */
  async start(secret = SECRET) {
    await this.stop();
    this.#port ??= await freePort();
    const flags = {
      'listening-ip': '127.0.0.1',
      'relay-ip': '127.0.0.1',
      'listening-port': this.#port,
      'static-auth-secret': secret,
      realm: 'parlor.test',
      'log-file': 'stdout',
      pidfile: join(this.#folder, 'pid'),
      userdb: join(this.#folder, 'db'),
    };
    const switches = ['use-auth-secret', 'allow-loopback-peers', 'no-cli', 'no-tls', 'no-dtls'];
    const options = [...Object.entries(flags).map((pair) => pair.join('=')), ...switches];
    this.#process = spawn('turnserver', ['-n', ...options.map((option) => `--${option}`)], {
      stdio: 'ignore',
    });
    await once(this.#process, 'spawn');
  }

  async stop() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }
}
