/** Some tenths of a second of sound. Past this the link is stalled, and more would only come late. */
const MAX_BUFFERED_BYTES = 4096;
const ECHO_EVERY_MS = 1000;
/** If an echo takes longer, a new socket is the only way to be rid of what has queued up. */
const ECHO_PATIENCE_MS = 4000;
const OPENING_PATIENCE_MS = 10_000;
const RETRY_MS = 1000;
const ID_BYTES = 4;

/** The socket for relayed sound, which opens itself again when it dies or falls behind. */
export class SoundSocket {
  #id: number;
  #code: () => string;
  #receive: (from: number, frame: Uint8Array<ArrayBuffer>) => void;
  #socket: WebSocket | undefined;
  #giveUpAt = -Infinity;
  #echoSentAt = -Infinity;

  constructor(
    id: number,
    code: () => string,
    receive: (from: number, frame: Uint8Array<ArrayBuffer>) => void,
  ) {
    [this.#id, this.#code, this.#receive] = [id, code, receive];
  }

  tend(now: number): void {
    if (now > this.#giveUpAt) this.#open(now);
    if (now - this.#echoSentAt < ECHO_EVERY_MS) return;
    if (this.send([this.#id], new Uint8Array(Float64Array.of(now).buffer))) this.#echoSentAt = now;
  }

  /** Returns whether it was sent. */
  send(to: number[], frame: Uint8Array): boolean {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN || socket.bufferedAmount > MAX_BUFFERED_BYTES)
      return false;
    const head = new DataView(new ArrayBuffer(1 + ID_BYTES * to.length));
    head.setUint8(0, to.length);
    to.forEach((id, index) => head.setUint32(1 + ID_BYTES * index, id));
    socket.send(Uint8Array.of(...new Uint8Array(head.buffer), ...frame));
    return true;
  }

  close(): void {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #open(now: number): void {
    this.close();
    const path = `/api/tables/${this.#code()}/sound?id=${this.#id}`;
    this.#socket = new WebSocket(`${location.origin.replace('http', 'ws')}${path}`);
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.onclose = () => (this.#giveUpAt = performance.now() + RETRY_MS);
    this.#socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const [from, frame] = [new DataView(data).getUint32(0), data.slice(ID_BYTES)];
      if (from !== this.#id) return this.#receive(from, new Uint8Array(frame));
      const [sentAt = 0] = new Float64Array(frame);
      this.#giveUpAt = sentAt + ECHO_EVERY_MS + ECHO_PATIENCE_MS;
    };
    this.#giveUpAt = now + OPENING_PATIENCE_MS;
  }
}
