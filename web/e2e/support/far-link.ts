import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A port that leads to another with a delay. Unlike `Link`, it costs the page nothing. */
export class FarLink {
  roundTripMs = 0;
  #server;

  static async to(port) {
    const link = new FarLink();
    link.#server = createServer({ noDelay: true }, (near) => {
      const far = connect({ port, host: '127.0.0.1', noDelay: true });
      link.#carry(near, far);
      link.#carry(far, near);
    });
    await once(link.#server.unref().listen(0, '127.0.0.1'), 'listening');
    return link;
  }

  get url() {
    return `http://parlor.test:${this.#server.address().port}`;
  }

  #carry(from, to) {
    const later = (deliver) => setTimeout(deliver, this.roundTripMs / 2);
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.destroy()));
    from.on('error', () => undefined);
  }
}
