// Starts `colyseus` or `boardgameio` on loopback, loads it, and prints one line of JSON. Linux only.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { choose } from './rules.js';

/** Opened for the memory figure, and then played. */
const OPEN = 2000;
const AT_ONCE = 256;
const SECONDS = 7;

const name = process.argv[2];
const peer = await import(`./${name}.js`);
const server = fork(new URL('server.js', import.meta.url), [name], {
  execArgv: ['--expose-gc'],
  env: { NODE_ENV: 'production' },
  stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
});
const [{ port }] = await once(server, 'message');
const url = `http://127.0.0.1:${port}`;

const atOnce = (task) => Promise.all(Array.from({ length: AT_ONCE }, task));
const proc = (file) => readFileSync(`/proc/${server.pid}/${file}`, 'utf8');

/** User and system time, which /proc counts in hundredths. */
function cpuSeconds() {
  const fields = proc('stat').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

async function residentKib() {
  server.send('collect');
  await once(server, 'message');
  await sleep(250);
  return Number(/VmRSS:\s*(\d+)/.exec(proc('status'))[1]);
}

class Table {
  views = [];
  clients = [];

  static async open() {
    const table = new Table();
    for (const [seat, ticket] of (await peer.create(url)).entries()) {
      const see = (view) => {
        table.views[seat] = view;
        table.check?.();
      };
      table.clients.push(await peer.join(url, ticket, see));
    }
    return table;
  }

  get bytesRead() {
    return this.clients.reduce((sum, client) => sum + client.tcp.bytesRead, 0);
  }

  /** Plays a legal move, and waits until all four have seen it. */
  move() {
    const { turn, seq } = this.views[0];
    return new Promise((resolve) => {
      this.check = () => this.views.every((view) => view.seq > seq) && resolve();
      this.clients[turn].send(choose(this.views[turn]));
    });
  }
}

async function saturate(tables, seconds) {
  const [cpu, end] = [cpuSeconds(), performance.now() + seconds * 1000];
  let [moves, bytes] = [0, 0];
  await atOnce(async () => {
    for (let table; performance.now() < end && (table = tables.pop());) {
      const before = table.bytesRead;
      for (; table.views[0].winner < 0 && performance.now() < end; moves++) await table.move();
      bytes += table.bytesRead - before;
    }
  });
  return {
    moves_per_cpu_second: moves / (cpuSeconds() - cpu),
    bytes_to_each_player: bytes / moves / 4,
  };
}

const [empty, tables] = [await residentKib(), []];
let opened = 0;
await atOnce(async () => {
  while (opened++ < OPEN) tables.push(await Table.open());
});
const kibPerTable = ((await residentKib()) - empty) / OPEN;
// The first quarter warm the compiler up.
await saturate(tables.splice(0, OPEN / 4), SECONDS / 3);
console.log(JSON.stringify({ ...(await saturate(tables, SECONDS)), kib_per_table: kibPerTable }));
process.exit();
