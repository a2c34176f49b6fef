import { untrack } from 'svelte';
import { travelMs, vibrate } from '../lib/motion';
import { wear } from '../lib/reactions';
import type { AnyMatch, Match } from '../net/match.svelte';
import { botReaction } from './bot-reactions';
import type { Cue } from './cue';
import { playSound, type SoundName } from './sounds';

const GAP_SECONDS = 0.2;
const MAX_AT_ONCE = 4;
const MAX_SEMITONES_UP = 14;

/** They are felt only by whoever the cue is for. */
const BUZZES: Partial<Record<SoundName, number[]>> = {
  card: [12],
  added: [12],
  deal: [10, 60, 10, 60, 10, 60, 10],
  stack: [25, 40, 45],
  penalty: [180],
  skip: [60],
  call: [40, 50, 120],
  catch: [90, 40, 90, 40, 160],
  dark: [260],
  light: [60, 40, 60],
  level: [20, 50, 20, 50, 90],
  round: [60, 60, 120],
  reveal: [70],
  concord: [30, 50, 30],
  discord: [140],
  podium: [60, 70, 60, 70, 60, 70, 260],
};

class Splash {
  cue = $state.raw<Cue>();
}

/** The big moment that is on show. */
export const splash = new Splash();

/** Sounds, shows and buzzes what has just happened. */
export function giveCues(match: AnyMatch, cues: Cue[]): void {
  if (document.hidden) return;
  const isMine = ({ seat }: Cue): boolean => seat === match.seat;
  const heard = cues.filter((cue) => match.around.playsEverySound || isMine(cue));
  for (const [index, { name, height = 0 }] of heard.slice(-MAX_AT_ONCE).entries())
    playSound(name, index * GAP_SECONDS, Math.min(height, MAX_SEMITONES_UP));

  const felt = cues.findLast((cue) => BUZZES[cue.name] && (isMine(cue) || cue.seat === undefined));
  if (felt && !match.around.isPassive) vibrate(BUZZES[felt.name] ?? []);
  if (travelMs() > 0) splash.cue = cues.findLast(({ words }) => words) ?? splash.cue;
}

/** Gives the cues of each event as it is shown. Call it while a component starts. */
export function followCues<View, Action, Event>(
  match: Match<View, Action, Event>,
  cuesOf: (event: Event, view: View) => Cue[],
): void {
  $effect(() => {
    const { events, seq } = match.message;
    untrack(() => {
      const cues = (events as Event[]).flatMap((event) => cuesOf(event, match.view));
      giveCues(match, cues);
      const reacting = cues
        .map((cue) => botReaction(cue, match.around.seats, seq))
        .findLast(Boolean);
      if (reacting) wear(reacting.key, reacting.reaction);
    });
  });
}
