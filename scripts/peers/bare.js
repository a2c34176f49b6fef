// Drives `crates/games/examples/bare_server.rs`, which is found beside PARLOR.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import { SEATS } from './rules.js';

export { choose } from './parlor.js';

export async function start() {
  const built = dirname(process.env.PARLOR);
  const folder = mkdtempSync(`${built}/peers-`);
  const server = spawn(`${built}/examples/bare_server`, [`${folder}/db`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => {
    server.kill('SIGKILL');
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  const [port] = await once(server.stdout, 'data');
  return { pid: server.pid, url: Number(port), collectGarbage: async () => {} };
}

let tables = 0;
export const create = () => Array(SEATS).fill(tables++);

/** A table has one move under way at a time, so each read is one view. */
export async function join(port, table, onView) {
  const tcp = connect({ host: '127.0.0.1', port, noDelay: true });
  const send = (message) => tcp.write(JSON.stringify(message));
  tcp.on('data', (data) => {
    const { seq, awaiting, outcome, actions } = JSON.parse(data);
    onView({ seq, turn: awaiting[0], winner: outcome?.winners[0] ?? -1, actions });
  });
  send(table);
  await once(tcp, 'data');
  return { tcp, send };
}
