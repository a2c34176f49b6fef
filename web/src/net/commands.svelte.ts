import type { TableMessage, ToServer } from '#generated/protocol';
import { markWaiting } from '../lib/waiting';

/** `lost` means that the link went first, so it may or may not have been obeyed. */
export type Fate = 'done' | 'refused' | 'lost';

interface Command {
  message: ToServer;
  fate: Fate;
  then: ((fate: Fate) => void) | undefined;
  endWait(): void;
}

/**
 * What has been asked of a table, apart from moves, and not yet answered. Each is followed by a `sync`,
 * and the table answers in order.
 */
export class Commands {
  #send: (message: ToServer) => boolean;
  #pending = $state.raw<Command[]>([]);

  constructor(send: (message: ToServer) => boolean) {
    this.#send = send;
  }

  /** The one that has waited longest. */
  get oldest(): ToServer | undefined {
    return this.#pending[0]?.message;
  }

  /** Returns whether there was a link. A repeat of the latest is a double tap, unless it is chat. */
  give(message: ToServer, then?: (fate: Fate) => void): boolean {
    const isRepeat = JSON.stringify(message) === JSON.stringify(this.#pending.at(-1)?.message);
    if (isRepeat && message.type !== 'chat') return true;
    if (message.type !== 'sync' && !this.#send(message)) return false;
    if (!this.#send({ type: 'sync' })) return false;
    this.#pending = [...this.#pending, { message, fate: 'done', then, endWait: markWaiting() }];
    return true;
  }

  refused(): void {
    const [oldest] = this.#pending;
    if (oldest) oldest.fate = 'refused';
  }

  synced(): void {
    const [oldest, ...others] = this.#pending;
    this.#pending = others;
    oldest?.endWait();
    oldest?.then?.(oldest.fate);
  }

  lost(): void {
    const unanswered = this.#pending;
    this.#pending = [];
    for (const { then, endWait } of unanswered) {
      endWait();
      then?.('lost');
    }
  }

  /** The table as it will be once they are obeyed, so that each quick change builds on the last. */
  expect(info: TableMessage): TableMessage {
    return this.#pending.reduce((expected, { message }) => obey(expected, message), info);
  }
}

function obey(info: TableMessage, message: ToServer): TableMessage {
  const withSeat = (key: number, change: object): TableMessage => ({
    ...info,
    seats: info.seats.map((seat) => (seat.key === key ? { ...seat, ...change } : seat)),
  });
  switch (message.type) {
    case 'set_rules':
      return {
        ...info,
        settings: { ...(info.settings as object), ...(message.settings as object) },
      };
    case 'set_tempo': {
      const { stand_ins, turn_seconds } = message;
      return { ...info, tempo: info.tempo && { ...info.tempo, stand_ins, turn_seconds } };
    }
    case 'deal_in': {
      const others = info.dealt_in.filter((key) => key !== message.key);
      const isCertain = !message.dealt_in || others.length < info.max_players;
      return isCertain
        ? { ...info, dealt_in: message.dealt_in ? [...others, message.key] : others }
        : info;
    }
    case 'allow_hints':
      return { ...info, hints: message.allowed };
    case 'allow_take_backs':
      return { ...info, take_backs: message.allowed };
    case 'set_seating':
      return { ...info, seating: message.seating };
    case 'pick_team':
      return withSeat(message.key, { team: message.team });
    case 'set_skill':
      return withSeat(message.key, { bot: message.skill });
    default:
      return info;
  }
}
