import type { Seat } from '#generated/engine';
import type { Event } from '#generated/level10';
import { t } from '../../lib/messages.svelte';
import type { Who } from '../../lib/seats';
import { inARow, list } from '../../lib/words';
import { cardName } from './names';

type WhoIs = (seat: Seat) => Who;

const DEEDS: Event['type'][] = ['drew', 'took', 'laid_down', 'hit', 'swapped', 'discarded'];

/** The events of the turn in progress, or of the last one if none has begun. */
function latestTurn(history: readonly Event[]): readonly Event[] {
  const start = history.findLastIndex(({ type }) =>
    ['dealt', 'drew', 'took', 'took_back'].includes(type),
  );
  return history.slice(Math.max(start, 0));
}

/** A turn can hold any number of these in any order, so no one message could tell it. */
function deeds(turn: readonly Event[], you: boolean): string[] {
  const hits = turn.flatMap((event) => (event.type === 'hit' ? event.cards : []));
  const firstHit = turn.find(({ type }) => type === 'hit');
  return turn.flatMap((event) => {
    switch (event.type) {
      case 'received':
        return t('level10-deed-received', { you, card: cardName(event.card) });
      case 'drew':
        return turn.length === 1 ? t('level10-deed-drew', { you }) : [];
      case 'took':
        return t('level10-deed-took', { you, card: cardName(event.card) });
      case 'laid_down':
        return t('level10-deed-laid-down', { you });
      case 'hit':
        if (event !== firstHit) return [];
        return hits.length === 1
          ? t('level10-deed-added-one', { you, card: list(hits.map(cardName)) })
          : t('level10-deed-added', { you, count: hits.length });
      case 'swapped':
        return t('level10-deed-swapped', { you, card: cardName(event.card) });
      case 'discarded':
        return t('level10-deed-discarded', { you, card: cardName(event.card) });
      default:
        return [];
    }
  });
}

/** What the player whose turn it was did, if anything. */
function move(turn: readonly Event[], who: WhoIs): string {
  const first = turn.find(({ type }) => DEEDS.includes(type));
  if (!first || !('seat' in first)) return '';
  const actor = who(first.seat);
  const done = deeds(turn, actor.you);
  return done.length > 0 ? t('level10-move', { ...actor, deeds: list(done) }) : '';
}

/** One sentence for each turn. */
export function narrate(events: readonly Event[], who: WhoIs): string[] {
  if (events.length === 0) return [];
  const earlier = events.slice(0, -latestTurn(events).length);
  return [...narrate(earlier, who), lastMove(events, who)].filter(Boolean);
}

/** The last move in words, such as "Mei took the red 7 and discarded a skip. You lost a turn." */
export function lastMove(history: readonly Event[], who: WhoIs): string {
  const turn = latestTurn(history);
  const consequences = turn.flatMap((event) => {
    switch (event.type) {
      case 'dealt':
        return t('level10-dealt');
      case 'took_back':
        return t('level10-took-back', who(event.seat));
      case 'marked':
        return t('level10-marked', who(event.seat));
      case 'skipped':
        return t('level10-skipped', who(event.seat));
      case 'left':
        return t('level10-left', who(event.seat));
      default:
        return [];
    }
  });
  return inARow([move(turn, who), ...consequences]);
}
