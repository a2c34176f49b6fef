/** The shared screen, which draws any game that the server describes as zones, scores and controls. */
import type { Tile } from '#generated/engine';
import { find, need, t } from '../../lib/messages.svelte';
import type { Game } from '../../ui/game';
import Art from './Art.svelte';

const TINTS = ['#f3b5cd', '#9fe0cf', '#bcc4f5', '#f5d98a'];

/** Each is made once, since a table tells its games apart by identity. */
const games = new Map<string, Game>();

/** Hearts' words are with Parlor's own, and a game from another crate may bring some. */
function loadWords({ id, has_words }: Tile): Promise<void> | undefined {
  if (has_words) return need(`own-${id}`, (tag) => `/api/games/${id}/words?language=${tag}`);
  return id === 'hearts' ? need(id) : undefined;
}

export function gameOf(tile: Tile, index: number): Game {
  // Its name is among them.
  if (tile.has_words && !games.has(tile.id)) loadWords(tile)?.catch(() => undefined);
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
    get name() {
      return find(`${id}-name`) ?? name;
    },
    get tagline() {
      return find(`${id}-tagline`) ?? tagline;
    },
    get players() {
      return fewest === most
        ? t('simple-players', { count: most })
        : t('simple-players-range', { fewest, most });
    },
    together: {
      fewest,
      most,
      bots: true,
      get takes() {
        return t('simple-takes', { minutes });
      },
    },
    tint: TINTS[index % TINTS.length] ?? '',
    Art: (internals) => Art(internals, { faces: art }),
    async load() {
      const [{ screensFor }] = await Promise.all([import('./screens'), loadWords(tile)]);
      return (loaded ??= await screensFor(id));
    },
  };
  games.set(id, game);
  return game;
}
