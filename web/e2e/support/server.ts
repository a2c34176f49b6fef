import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const target = process.env.CARGO_TARGET_DIR ?? 'target';
export const binary = resolve(import.meta.dirname, '../../..', target, 'debug/parlor');

/** The real binary, on a loopback port with a database of its own. */
export class Parlor {
  port = 0;
  log = '';
  /** Its home folder too. */
  folder = mkdtempSync(join(tmpdir(), 'parlor-'));
  #settings = { seed: 1, flags: [], within: [], address: '127.0.0.1', executable: binary };
  #process;

  /** A name that is not `localhost`, so the browser treats it as it would a home network. */
  get url() {
    return `http://parlor.test:${this.port}`;
  }

  /** An address that the browser trusts as it would HTTPS. */
  get secureUrl() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A link that signs a browser in as the operator. */
  operatorLink(origin = this.url) {
    const flags = ['operator-link', '--database', join(this.folder, 'parlor.db')];
    const link = execFileSync(binary, flags, { stdio: 'pipe' }).toString().trim();
    return link.replace(new URL(link).origin, origin);
  }

  /** `seed` fixes every deal, which only a debug build allows. `within` is what its command starts with. */
  async start(changes = {}) {
    const { seed, flags, within, address, env, executable } = Object.assign(
      this.#settings,
      changes,
    );
    const [program, ...words] = [
      ...within,
      executable,
      '--listen',
      `${address}:${this.port}`,
      ...flags,
    ];
    this.#process = spawn(program, words, {
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        HOME: this.folder,
        ...env,
        PARLOR_DATABASE: join(this.folder, 'parlor.db'),
        PARLOR_BOT_DELAY: '0',
        PARLOR_DEBUG_SEED: String(seed),
      },
    });
    this.#process.stderr.on('data', (text) => {
      this.log += text;
      process.stderr.write(text);
    });
    for await (const line of createInterface({ input: this.#process.stdout })) {
      const port = /^Listening on [\d.]+:(\d+)/.exec(line)?.[1];
      if (port) return void (this.port = Number(port));
    }
    throw new Error('Parlor did not start');
  }

  /** Stops, and starts again as if this many hours had passed. */
  async startLater(hours) {
    await this.kill();
    const earlier = (...columns) =>
      columns.map((column) => `${column} = ${column} - ${hours * 3600}`).join();
    const script = `UPDATE tables SET ${earlier('active_at', 'used_at', 'night_at', 'remind_at')};
      UPDATE results SET ${earlier('finished_at')}`;
    const run = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';
    execFileSync('python3', ['-c', run, join(this.folder, 'parlor.db'), script]);
    await this.start();
  }

  /** Does `task` while the server hears and answers nothing. */
  async whileFrozen(task) {
    this.#process.kill('SIGSTOP');
    await task().finally(() => this.#process.kill('SIGCONT'));
  }

  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
