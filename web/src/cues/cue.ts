import type { Seat } from '#generated/engine';
import type { SoundName } from './sounds';

/** Something that has happened in a game, and is worth a sound. */
export interface Cue {
  name: SoundName;
  /** Who did it, or whom it befell. Without one, it is the whole table's. */
  seat?: Seat;
  /** How far it has built up, such as the cards in a stack. It raises the sound and enlarges the words. */
  height?: number;
  /** A big moment has a few, which are splashed over the table. */
  words?: string;
}
