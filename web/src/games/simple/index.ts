/** The shared screen, which draws any game that the server describes as zones, scores and controls. */
import type { Tile } from '#generated/engine';
import type { Game } from '../../ui/game';
import Art from './Art.svelte';

const TINTS = ['#f3b5cd', '#9fe0cf', '#bcc4f5', '#f5d98a'];

/** Each is made once, since a table tells its games apart by identity. */
const games = new Map<string, Game>();

export function gameOf(tile: Tile, index: number): Game {
  const {
    id,
    name,
    tagline,
    minutes,
    art,
    players: [fewest, most],
  } = tile;
  let loaded: Awaited<ReturnType<Game['load']>> | undefined;
  const game = games.get(id) ?? {
    id,
    name,
    tagline,
    players: most === 1 ? 'On your own' : `${[...new Set([fewest, most])].join('–')} players`,
    together: { fewest, most, bots: true, takes: `About ${minutes} minutes` },
    tint: TINTS[index % TINTS.length] ?? '',
    Art: (internals) => Art(internals, { faces: art }),
    load: async () => (loaded ??= await (await import('./screens')).screensFor(id)),
  };
  games.set(id, game);
  return game;
}
