// Parlor's own Uno, one round a match, for the same driver as the peers. PARLOR names the program.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { launch } from './launch.js';
import { SEATS } from './rules.js';

export function start() {
  const flags = ['--listen', '127.0.0.1:0', '--no-rate-limits', '--database'];
  return launch(process.env.PARLOR, flags, (line) => new URL(line.split(' ').at(-1)).origin);
}

async function post(url, cookie, body) {
  const reply = await fetch(url, {
    method: 'POST',
    headers: { cookie, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return { cookie: reply.headers.get('set-cookie')?.split(';')[0], ...(await reply.json()) };
}

export async function create(url) {
  const table = { sockets: [], deals: [] };
  const tickets = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const { cookie } = await post(`${url}/api/profile`, '', { name: `Player ${seat}` });
    const wanted = { game: 'uno', settings: { scoring: 'single' } };
    if (seat === 0) table.code = (await post(`${url}/api/tables`, cookie, wanted)).code;
    else await post(`${url}/api/tables/${table.code}/seats`, cookie);
    tickets.push({ table, cookie });
  }
  return tickets;
}

/** The last to join waits for the deal. */
export async function join(url, { table, cookie }, onView) {
  const socket = new WebSocket(`${url}/api/tables/${table.code}/socket`, { headers: { cookie } });
  let seq;
  const listen = (dealt) => (data) => {
    const message = JSON.parse(data);
    // A forced pass that has waited between two turns is made by the server itself.
    if (message.type === 'error' && message.error.code !== 'stale')
      throw new Error(message.error.message);
    if (message.type !== 'view') return;
    const { awaiting, outcome, actions } = message;
    seq = message.seq;
    onView({ seq, turn: awaiting[0], winner: outcome?.winners[0] ?? -1, actions });
    dealt();
  };
  table.deals.push(new Promise((dealt) => socket.on('message', listen(dealt))));
  await once(socket, 'open');
  if (table.sockets.push(socket) === SEATS) {
    table.sockets[0].send(JSON.stringify({ type: 'start' }));
    await Promise.all(table.deals);
  }
  return {
    tcp: socket._socket,
    send: (action) => socket.send(JSON.stringify({ type: 'act', seq, action })),
  };
}

/** A card if one can be played, as in the peers' game. */
export const choose = ({ actions }) => actions[0];
