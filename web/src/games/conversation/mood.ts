import type { TalkView } from '#generated/conversation';

/** In the order of the faces in a portrait's file. */
export const MOODS = ['calm', 'glad', 'uneasy'] as const;

export type Mood = (typeof MOODS)[number];

/** A sequence that has ended sets the mood until the next has this many links. */
const LINKS_TO_MOVE_ON = 2;
const LINKS_TO_BE_GLAD = 4;

/** How a talk is flowing, from what both sides can see. */
export function moodOf({ success, row, last_closed }: TalkView): Mood {
  const links = row.length - 1;
  const ended = success ?? (links < LINKS_TO_MOVE_ON ? last_closed : null);
  if (ended !== null) return ended ? 'glad' : 'uneasy';
  return links >= LINKS_TO_BE_GLAD || row.some(({ accord }) => accord) ? 'glad' : 'calm';
}
