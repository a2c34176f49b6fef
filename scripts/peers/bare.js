// Drives `crates/games/examples/bare_server.rs`, which is found beside PARLOR.
import { once } from 'node:events';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import { launch } from './launch.js';
import { SEATS } from './rules.js';

export { choose } from './parlor.js';

export const start = () =>
  launch(`${dirname(process.env.PARLOR)}/examples/bare_server`, [], Number);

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
