import type { Reaction, SeatInfo } from '#generated/protocol';
import type { Cue } from './cue';
import type { SoundName } from './sounds';

/** How a bot takes a cue of its own, and how one takes someone else's. */
const TAKES: Partial<Record<SoundName, [own: Reaction, others: Reaction]>> = {
  penalty: ['oops', 'laugh'],
  catch: ['oops', 'laugh'],
  stack: ['laugh', 'wow'],
  call: ['laugh', 'hmm'],
  level: ['thanks', 'applause'],
  round: ['thanks', 'applause'],
};
const ONE_IN = 3;

/** Now and then, a bot's reaction to a cue. It goes by the view's `seq`, so that every screen shows the same. */
export function botReaction(
  { name, seat }: Cue,
  seats: readonly SeatInfo[],
  seq: number,
): { key: number; reaction: Reaction } | undefined {
  // Turns come round too regularly for the number itself to do.
  const scrambled = Math.imul(seq, 0x9e3779b1) >>> 16;
  const [takes, bots] = [TAKES[name], seats.filter(({ bot, left }) => bot && !left)];
  const bot = bots[Math.floor(scrambled / ONE_IN) % bots.length];
  if (!takes || !bot || scrambled % ONE_IN !== 0) return undefined;
  return { key: bot.key, reaction: takes[bot === seats[seat ?? -1] ? 0 : 1] };
}
