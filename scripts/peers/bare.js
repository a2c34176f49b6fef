// Drives `crates/games/examples/bare_server.rs`, which is found beside PARLOR.
import { once } from 'node:events';
import { dirname } from 'node:path';
import { WebSocket } from 'ws';
import { launch } from './launch.js';
import { SEATS } from './rules.js';

export { choose } from './parlor.js';

export const start = () =>
  launch(`${dirname(process.env.PARLOR)}/examples/bare_server`, [], Number);

let tables = 0;
export const create = () => Array(SEATS).fill(tables++);

export async function join(port, table, onView) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on('message', (data) => {
    const { seq, awaiting, outcome, actions } = JSON.parse(data);
    onView({ seq, turn: awaiting[0], winner: outcome?.winners[0] ?? -1, actions });
  });
  await once(socket, 'open');
  send(table);
  await once(socket, 'message');
  return { tcp: socket._socket, send };
}
