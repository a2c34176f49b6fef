// Starts `parlor`, `colyseus`, `boardgameio` or `bare` on loopback, opens tables, and prints their memory as JSON.
// For each number that it then reads, it plays so many tables at once for a moment, and prints that. Linux only.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import * as rules from './rules.js';

/** Memory is the growth from the first number of tables to the second, which are then played. */
const [FEW, MANY] = [500, 2000];
const OPENED_AT_ONCE = 32;
const TURN_SECONDS = 0.5;
const WARM_UP_SECONDS = 2.5;

const name = process.argv[2];
const peer = await import(`./${name}.js`);
const { start = forkPeer, choose = rules.choose } = peer;
const server = await start();
const { url } = server;

async function forkPeer() {
  const child = fork(new URL('server.js', import.meta.url), [name], {
    execArgv: ['--expose-gc'],
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [{ port }] = await once(child, 'message');
  const collectGarbage = () => child.send('collect') && once(child, 'message');
  return { pid: child.pid, url: `http://127.0.0.1:${port}`, collectGarbage };
}

const atOnce = (length, task) => Promise.all(Array.from({ length }, task));
const proc = (file) => readFileSync(`/proc/${server.pid}/${file}`, 'utf8');

/** User and system time, which /proc counts in hundredths. */
function cpuSeconds() {
  const fields = proc('stat').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

async function residentKib() {
  await server.collectGarbage();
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

async function saturate(tables, count, seconds) {
  const [cpu, end] = [cpuSeconds(), performance.now() + seconds * 1000];
  let [moves, bytes] = [0, 0];
  await atOnce(count, async () => {
    for (let table; performance.now() < end && (table = tables.pop());) {
      const before = table.bytesRead;
      for (; table.views[0].winner < 0 && performance.now() < end; moves++) await table.move();
      bytes += table.bytesRead - before;
      if (table.views[0].winner < 0) tables.push(table);
    }
  });
  return { moves, bytes, cpu_seconds: cpuSeconds() - cpu };
}

const tables = [];
async function residentKibWith(count) {
  let opened = tables.length;
  await atOnce(OPENED_AT_ONCE, async () => {
    while (opened++ < count) tables.push(await Table.open());
  });
  return residentKib();
}

const withFew = await residentKibWith(FEW);
const kibPerTable = ((await residentKibWith(MANY)) - withFew) / (MANY - FEW);
// The first quarter warm the compiler up.
await saturate(tables.splice(0, FEW), OPENED_AT_ONCE, WARM_UP_SECONDS);
console.log(JSON.stringify({ kib_per_table: kibPerTable }));
for await (const count of createInterface(process.stdin))
  console.log(JSON.stringify(await saturate(tables, Number(count), TURN_SECONDS)));
process.exit();
