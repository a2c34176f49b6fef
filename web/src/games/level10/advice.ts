import type { Seat } from '#generated/engine';
import type { Action, View } from '#generated/level10';
import { list } from '../../lib/words';
import { cardName } from './cards';
import { shapeName } from './words';

export function advise(action: Action, name: (seat: Seat) => string, view: View): string {
  const groupName = (index: number): string => {
    const group = view.groups[index];
    return group
      ? `${group.owner === view.seat ? 'your' : `${name(group.owner)}’s`} ${shapeName(group.shape)}`
      : '';
  };
  switch (action.type) {
    case 'draw':
      return action.from === 'discard' && view.discard
        ? `Take the ${cardName(view.discard)}.`
        : 'Draw from the deck.';
    case 'lay_down':
      return `Lay down ${action.groups.map(({ cards }) => cards.map(cardName).join(', ')).join('; and ')}.`;
    case 'hit':
      return `Add the ${list(action.cards.map(cardName))} to ${action.wild_end ? `the ${action.wild_end} end of ` : ''}${groupName(action.group)}.`;
    case 'swap':
      return `Swap the ${cardName(action.card)} for a wild in ${groupName(action.group)}.`;
    case 'discard':
      return `Discard the ${cardName(action.card)}${action.target === undefined ? '' : `, and aim it at ${name(action.target)}`}.`;
    case 'ready':
      return 'Go on to the next round.';
  }
}
