import type { Confidence, Decider, Event, Past, Pause, Source, View } from '#generated/scenarios';
import { isolate } from '../../lib/messages.svelte';

/** What a round's timers allow, and so the most that it takes at the live pace. */
export const MINUTES_A_ROUND = 5;

export const ERASED = 'This dilemma was erased with its author’s profile.';

export const CONFIDENCES: readonly { value: Confidence; label: string; hint: string }[] = [
  { value: 'hunch', label: 'Hunch', hint: '+2 if right, +1 for their runner-up, else 0' },
  { value: 'likely', label: 'Likely', hint: '+3 if right, 0 for their runner-up, else −1' },
  { value: 'sure', label: 'Sure', hint: '+4 if right, −3 for their runner-up, else −4' },
];

export const DECIDERS: Record<Decider, string> = {
  most: 'It had the most final choices.',
  other_options: 'A tie, settled by which one more of you held as your other option.',
  chair:
    'A tie on both counts, settled by one player’s choice. It is a different player each round.',
  solo: 'The Panel only advises.',
};

/** What a screen reader says as each phase begins. */
export const NEWS: Record<View['phase'], string> = {
  prologue: 'A story opens.',
  decide: 'A new dilemma is on the page.',
  reveal: 'The choices are being revealed.',
  discuss: 'It is time to discuss.',
  stand: 'It is time for your final answer.',
  result: 'The result is in.',
  epilogue: 'The chapter has ended.',
  over: 'The game has ended.',
};

const PAST_NEWS: Partial<Record<View['phase'], string>> = {
  decide: 'A new dilemma came up.',
  reveal: 'The first choices were revealed.',
  discuss: 'The discussion began.',
  stand: 'Everyone was asked to stand or change.',
  epilogue: 'A chapter ended.',
};

export const PAUSES: Record<Exclude<Pause, 'recess'>, string> = {
  host: 'The game is paused.',
  too_few: 'Paused: it takes two first choices to go on.',
  deserted: 'Paused while everyone was away.',
};

export const letter = (option: number): string => 'ABCD'.charAt(option);

/** What has happened, for someone who missed it. */
export function narrate(events: readonly Event[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'skipped') return 'A dilemma was skipped.';
    if (event.type === 'decided') return `The choice fell on ${letter(event.option)}.`;
    return PAST_NEWS[event.phase] ?? [];
  });
}

export const signed = (points: number): string => (points > 0 ? `+${points}` : plain(points));

/** With a real minus sign. */
export const plain = (number: number | string): string => String(number).replace('-', '−');

export function label(source: Source): string {
  switch (source.kind) {
    case 'own':
      if (source.model) return `Written with AI (${source.model})`;
      return source.author ? `Written by ${isolate(source.author)}` : 'One of your own';
    case 'erased':
      return 'One of your own';
    case 'written':
      return `Written by AI (${source.model}) from a profile`;
    case 'retold':
      return `Retold by AI (${source.model})`;
    case 'library':
      return source.matched.length === 0
        ? 'From the library'
        : `From the library, matched to your profile: ${source.matched.join(', ')}`;
  }
}

/** The round that was won by the least, the latest on a tie. Nothing, if nobody ever dissented. */
export function closestVote(past: readonly Past[]): Past | undefined {
  const margin = ({ votes: [won, rival] }: Past): number => won - rival;
  const contested = past.filter(({ votes: [, rival] }) => rival > 0);
  return contested.reverse().sort((a, b) => margin(a) - margin(b))[0];
}
