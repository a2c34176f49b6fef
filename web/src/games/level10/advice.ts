import type { Seat } from '#generated/engine';
import type { Action, View } from '#generated/level10';
import { t } from '../../lib/messages.svelte';
import type { Who } from '../../lib/seats';
import { briefList, list } from '../../lib/words';
import { cardName, shapeName } from './names';

export function advise(action: Action, name: (seat: Seat) => string, view: View): string {
  const groupAt = (index: number): (Who & { group: string }) | undefined => {
    const group = view.groups[index];
    return (
      group && {
        name: name(group.owner),
        you: group.owner === view.seat,
        group: shapeName(group.shape),
      }
    );
  };
  switch (action.type) {
    case 'draw':
      return action.from === 'discard' && view.discard
        ? t('level10-advice-take', { card: cardName(view.discard) })
        : t('level10-advice-draw');
    case 'lay_down': {
      const groups = action.groups
        .map(({ cards }) => briefList(cards.map(cardName)))
        .reduce((earlier, next) => t('level10-advice-groups', { earlier, next }));
      return t('level10-advice-lay-down', { groups });
    }
    case 'hit': {
      const [target, cards] = [groupAt(action.group), list(action.cards.map(cardName))];
      return target
        ? t('level10-advice-hit', { ...target, cards, end: action.wild_end ?? 'any' })
        : '';
    }
    case 'swap': {
      const target = groupAt(action.group);
      return target ? t('level10-advice-swap', { ...target, card: cardName(action.card) }) : '';
    }
    case 'discard':
      return action.target === undefined
        ? t('level10-advice-discard', { card: cardName(action.card) })
        : t('level10-advice-aim', { card: cardName(action.card), name: name(action.target) });
    case 'ready':
      return t('level10-advice-ready');
  }
}
