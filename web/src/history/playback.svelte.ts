import type { Moment, Replay, SeatInfo } from '#generated/protocol';
import { withFormerNamed } from '../lib/seats';
import { api } from '../net/api';
import { Match, type Surroundings } from '../net/match.svelte';

/** How many moments before a jump's target are told, so that the screen can say what led there. */
const LEAD_IN = 12;

/** A finished match, shown one moment at a time. Moments are fetched as they are needed. */
export class Playback implements Surroundings {
  readonly isPaused = false;
  readonly isPassive = true;
  readonly onTv = false;
  readonly playsEverySound = true;
  seats = $state.raw<SeatInfo[]>([]);
  match: Match | undefined;
  /** The moment that is wanted. It is on show as soon as it has come. */
  position = $state(0);
  /** The seat that a stand-in has just moved for. */
  standIn = $state<number | null>(null);

  #recording: Replay;
  #moments: Moment[];
  #shown = -1;
  #fetching: Promise<void> | undefined;

  constructor(recording: Replay) {
    [this.#recording, this.#moments] = [recording, [...recording.moments]];
    this.#show();
  }

  async seek(position: number): Promise<void> {
    this.position = Math.max(0, Math.min(position, this.#recording.entries));
    // Dragging the slider asks faster than pages come, so only one is fetched at a time.
    try {
      while (!this.#moments[this.position])
        await (this.#fetching ??= this.#fetch().finally(() => (this.#fetching = undefined)));
    } catch (error) {
      this.position = this.#shown;
      throw error;
    }
    if (this.position !== this.#shown) this.#show();
  }

  async #fetch(): Promise<void> {
    const from = Math.max(0, this.position - 4 * LEAD_IN);
    const { moments } = await api.replay(this.#recording.id, from);
    moments.forEach((moment, index) => (this.#moments[from + index] = moment));
  }

  #show(): void {
    const { position } = this;
    const moment = this.#moments[position];
    if (!moment) return;
    const leadIn = this.#moments
      .slice(Math.max(0, position - LEAD_IN), position + 1)
      .flatMap(({ events }) => events);
    const told = position === this.#shown + 1 ? {} : { events: [], recap: leadIn };
    [this.#shown, this.standIn] = [position, moment.stand_in];
    this.seats = seatsAt(this.#recording, position);
    const { id, seat } = this.#recording;
    const view = { ...moment, ...told, seat, seq: position, acted: position };
    if (this.match) this.match.show(view);
    else this.match = new Match(id, view, this);
  }
}

function seatsAt({ players, teams, departures }: Replay, position: number): SeatInfo[] {
  return withFormerNamed(players).map((player, key) => ({
    ...player,
    key,
    team: teams[key] ?? null,
    online: true,
    left: departures.some(({ seat, entry }) => seat === key && entry <= position),
    stand_in: false,
    wins: 0,
    guest: false,
  }));
}
