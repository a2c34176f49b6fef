import type { Game } from './game';
import { level10 } from './level10';

export const catalog: readonly [Game, ...Game[]] = [level10];

export function findGame(id: string): Game | undefined {
  return catalog.find((game) => game.id === id);
}
