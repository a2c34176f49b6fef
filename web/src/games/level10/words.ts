import type { Seat } from '#generated/engine';
import type { Event, Need, Shape } from '#generated/level10';
import { count, list } from '../../lib/words';
import { cardName } from './cards';

/** "set of 3", "7 of one colour". */
export function needName({ kind, size }: Need): string {
  return {
    set: `set of ${size}`,
    run: `run of ${size}`,
    color: `${size} of one colour`,
    color_run: `colour run of ${size}`,
    even: `${size} evens`,
    odd: `${size} odds`,
  }[kind];
}

/** "a set of 3 and a run of 4". */
export function needsInFull(needs: readonly Need[]): string {
  const counted = ['color', 'even', 'odd'];
  return list(needs.map((need) => (counted.includes(need.kind) ? '' : 'a ') + needName(need)));
}

/** "set 3, run 4". */
export function needsInBrief(needs: readonly Need[]): string {
  const names = {
    set: 'set',
    run: 'run',
    color: 'colour',
    color_run: 'colour run',
    even: 'even',
    odd: 'odd',
  };
  return needs.map(({ kind, size }) => `${names[kind]} ${size}`).join(', ');
}

/** "set of 7s", "run 3–6", "green cards". */
export function shapeName(shape: Shape): string {
  switch (shape.kind) {
    case 'set':
      return `set of ${shape.number}s`;
    case 'run':
      return `${shape.color ? `${shape.color} ` : ''}run ${shape.low}–${shape.high}`;
    case 'color':
      return `${shape.color} cards`;
    case 'even':
    case 'odd':
      return `${shape.kind} numbers`;
  }
}

/** The events of the turn in progress, or of the last one if none has begun. */
function latestTurn(history: readonly Event[]): readonly Event[] {
  const start = history.findLastIndex(({ type }) =>
    ['dealt', 'drew', 'took', 'took_back'].includes(type),
  );
  return history.slice(Math.max(start, 0));
}

function deeds(turn: readonly Event[]): string[] {
  const hits = turn.flatMap((event) => (event.type === 'hit' ? event.cards : []));
  const firstHit = turn.find(({ type }) => type === 'hit');
  return turn.flatMap((event) => {
    switch (event.type) {
      case 'received':
        return `drew a ${cardName(event.card)}`;
      case 'drew':
        return turn.length === 1 ? 'drew a card' : [];
      case 'took':
        return `took the ${cardName(event.card)}`;
      case 'laid_down':
        return 'laid down';
      case 'hit':
        if (event !== firstHit) return [];
        return `added ${hits.length === 1 ? `a ${hits.map(cardName).join()}` : count(hits.length, 'card')}`;
      case 'swapped':
        return `swapped a ${cardName(event.card)} for a wild`;
      case 'discarded':
        return `discarded a ${cardName(event.card)}`;
      default:
        return [];
    }
  });
}

/** One sentence for each turn. */
export function narrate(events: readonly Event[], who: (seat: Seat) => string): string[] {
  if (events.length === 0) return [];
  const earlier = events.slice(0, -latestTurn(events).length);
  return [...narrate(earlier, who), lastMove(events, who)].filter(Boolean);
}

/** The last move in words, such as "Mei took the red 7 and discarded a skip. You lost a turn." */
export function lastMove(history: readonly Event[], who: (seat: Seat) => string): string {
  const turn = latestTurn(history);
  const actor = turn.find(
    (event) => event.type !== 'dealt' && deeds([event]).length > 0 && 'seat' in event,
  );
  const done = deeds(turn);
  const move =
    actor && 'seat' in actor && done.length > 0 ? [`${who(actor.seat)} ${list(done)}.`] : [];
  const consequences = turn.flatMap((event) => {
    switch (event.type) {
      case 'dealt':
        return 'The cards are dealt.';
      case 'took_back':
        return `${who(event.seat)} took back a move.`;
      case 'marked':
        return `${who(event.seat)} will lose a turn.`;
      case 'skipped':
        return `${who(event.seat)} lost a turn.`;
      case 'left':
        return `${who(event.seat)} left the game.`;
      default:
        return [];
    }
  });
  return [...move, ...consequences].join(' ');
}
