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

/** What the player whose turn it was did, a sentence for each deed. */
function deeds(turn: readonly Event[], who: WhoIs): string[] {
  const all = turn.filter(({ type }) => DEEDS.includes(type));
  const [first, second] = all;
  if (!first || !('seat' in first)) return [];
  const actor = who(first.seat);
  if (first.type === 'took' && second?.type === 'discarded') {
    const [taken, card] = [cardName(first.card), cardName(second.card)];
    return [t('level10-took-and-discarded', { ...actor, taken, card })];
  }
  const received = turn.find((event) => event.type === 'received');
  if (received && second?.type === 'discarded') {
    const [drawn, card] = [cardName(received.card), cardName(second.card)];
    return [t('level10-drew-and-discarded', { ...actor, drawn, card })];
  }
  const hits = turn.flatMap((event) => (event.type === 'hit' ? event.cards : []));
  return turn.flatMap((event) => {
    switch (event.type) {
      case 'received':
        return t('level10-received', { ...actor, card: cardName(event.card) });
      case 'drew':
        return turn.length === 1 ? t('level10-drew', actor) : [];
      case 'took':
        return t('level10-took', { ...actor, card: cardName(event.card) });
      case 'laid_down':
        return t('level10-deed-laid-down', actor);
      case 'hit':
        if (event !== all.find(({ type }) => type === 'hit')) return [];
        return hits.length === 1
          ? t('level10-added-one', { ...actor, card: list(hits.map(cardName)) })
          : t('level10-added', { ...actor, count: hits.length });
      case 'swapped':
        return t('level10-swapped', { ...actor, card: cardName(event.card) });
      case 'discarded':
        return t('level10-discarded', { ...actor, card: cardName(event.card) });
      default:
        return [];
    }
  });
}

/** One line for each turn. */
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
  return inARow([...deeds(turn, who), ...consequences]);
}
