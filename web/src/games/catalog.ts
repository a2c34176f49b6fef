import { profile } from '../net/profile.svelte';
import type { Game } from '../ui/game';
import { conversation } from './conversation';
import { level10 } from './level10';
import { scenarios } from './scenarios';
import { gameOf } from './simple';
import { uno, unoFlip } from './uno';

/** The games with screens of their own, and then the server's simple ones, once it has named them. */
export function catalog(): readonly [Game, ...Game[]] {
  return [level10, uno, unoFlip, conversation, scenarios, ...profile.tiles.map(gameOf)];
}

export function findGame(id: string): Game | undefined {
  return catalog().find((game) => game.id === id);
}
