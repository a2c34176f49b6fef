import { Meter } from './meter';

/** Without a route for this long, the call is made afresh. A browser does not always say that it failed. */
const PATIENCE_MS = 10_000;
const UNAUTHORIZED = 401;

/** What one peer tells another. `attempt` keeps late signals out of a newer connection. */
export interface Signal {
  attempt: number;
  description?: RTCSessionDescriptionInit;
  candidates: RTCIceCandidateInit[];
}

/** What all of one's peers share. */
export interface Line {
  microphone: MediaStream;
  audio: AudioContext;
  configuration: RTCConfiguration;
}

/** The direct call with one other player. */
export class Peer {
  meter: Meter | undefined;
  /** Whether the TURN server has turned down our credentials. */
  wasRefused = false;

  #line: Line;
  /** Only one of the two makes offers, so that theirs never cross. */
  #leads: boolean;
  #connection: RTCPeerConnection | undefined;
  #attempt = 0;
  #unsent: Signal | undefined;
  #work = Promise.resolve();
  #waitingSince = performance.now();
  #connectedAt = performance.now() - 1;
  #speaker = new Audio();

  constructor(line: Line, leads: boolean) {
    [this.#line, this.#leads] = [line, leads];
    if (leads) this.#call();
  }

  receive({ attempt, description, candidates }: Signal): void {
    this.#inOrder(async () => {
      if (description?.type === 'offer' && !this.#leads) this.#open(attempt);
      const connection = this.#connection;
      if (!connection || attempt !== this.#attempt) return;
      if (description) await connection.setRemoteDescription(description);
      if (description?.type === 'offer') await this.#describe(connection);
      await Promise.allSettled(candidates.map((one) => connection.addIceCandidate(one)));
    });
  }

  /** All that has gathered since it was last asked, as one signal. */
  takeSignal(): Signal | undefined {
    const signal = this.#unsent;
    this.#unsent = undefined;
    return signal;
  }

  /** Keeps the connection up, and returns for how many milliseconds it has not been. */
  tend(now: number): number {
    if (this.#connection?.connectionState === 'connected') {
      this.#connectedAt = this.#waitingSince = now;
      // A browser may hold sound back until the next tap, or after a phone call.
      if (this.#speaker.paused) this.#speaker.play().catch(() => undefined);
    } else if (now - this.#waitingSince > PATIENCE_MS) {
      this.#waitingSince = now;
      if (this.#leads) this.#call();
    }
    return now - this.#connectedAt;
  }

  close(): void {
    this.#connection?.close();
    this.meter?.close();
    this.#speaker.srcObject = null;
    this.#connection = this.meter = this.#unsent = undefined;
  }

  #call(): void {
    this.#inOrder(() => this.#describe(this.#open(this.#attempt + 1)));
  }

  #open(attempt: number): RTCPeerConnection {
    this.close();
    const { microphone, audio, configuration } = this.#line;
    const connection = new RTCPeerConnection(configuration);
    microphone.getTracks().forEach((track) => connection.addTrack(track, microphone));
    connection.onicecandidate = ({ candidate }) =>
      candidate && this.#outgoing().candidates.push(candidate.toJSON());
    connection.onicecandidateerror = ({ errorCode }) =>
      (this.wasRefused ||= errorCode === UNAUTHORIZED);
    connection.ontrack = ({ track }) => {
      const stream = new MediaStream([track]);
      this.#speaker.srcObject = stream;
      this.meter = new Meter(audio.createMediaStreamSource(stream));
    };
    [this.#connection, this.#attempt] = [connection, attempt];
    return connection;
  }

  async #describe(connection: RTCPeerConnection): Promise<void> {
    await connection.setLocalDescription();
    if (connection.localDescription) this.#outgoing().description = connection.localDescription;
  }

  #outgoing(): Signal {
    return (this.#unsent ??= { attempt: this.#attempt, candidates: [] });
  }

  /** A step that fails leaves the connection down, and `tend` then tries again. */
  #inOrder(step: () => Promise<void>): void {
    this.#work = this.#work.then(step).catch(() => undefined);
  }
}
