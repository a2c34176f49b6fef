import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { Parlor } from './server';

/** Two nodes on a throw-away PostgreSQL, behind a balancer that uses the first one that answers. */
export class Cluster {
  nodes = [new Parlor(), new Parlor()];
  #postgres = spawn(resolve(import.meta.dirname, '../../../scripts/postgres'), {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  #replies = createInterface({ input: this.#postgres.stdout })[Symbol.asyncIterator]();
  #balancer = createServer((client) => this.#pass(client, this.nodes));

  get url() {
    return `http://parlor.test:${this.#balancer.address().port}`;
  }

  async start(flags) {
    const line = () => this.#replies.next();
    const [database] = [await line(), await line(), await line()];
    for (const node of this.nodes)
      await node.start({ flags: ['--database', database.value, ...flags] });
    await once(this.#balancer.listen(0, '127.0.0.1'), 'listening');
  }

  /** Takes `crash`, `stop` or `start`. */
  async orderDatabase(command) {
    this.#postgres.stdin.write(`${command}\n`);
    await this.#replies.next();
  }

  async remove() {
    this.#balancer.close();
    await Promise.all(this.nodes.map((node) => node.remove()));
    this.#postgres.stdin.end();
    await once(this.#postgres, 'exit');
  }

  #pass(client, [node, ...others]) {
    client.on('error', () => client.destroy());
    if (!node) return client.destroy();
    const server = connect(node.port, '127.0.0.1', () => {
      server.removeAllListeners('error').on('error', () => client.destroy());
      client.pipe(server).pipe(client);
    });
    server.on('error', () => this.#pass(client, others));
  }
}
