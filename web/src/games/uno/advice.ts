import type { Seat } from '#generated/engine';
import type { Action, View } from '#generated/uno';
import { faceName } from './faces';

const PLAIN = {
  draw: 'Draw a card.',
  pass: 'Pass.',
  take: 'Take the cards.',
  challenge: 'Challenge it.',
  call: 'Call UNO!',
  catch: 'Press Caught!',
  ready: 'Go on to the next round.',
};

export function advise(action: Action, name: (seat: Seat) => string, view: View): string {
  if (action.type === 'choose') return `Name ${action.color}.`;
  if (action.type !== 'play') return PLAIN[action.type];
  const face = view.hand.find(([handle]) => handle === action.card)?.[1] ?? '';
  const color = action.color ? ` and name ${action.color}` : '';
  const swap = action.target === undefined ? '' : ` and swap with ${name(action.target)}`;
  return `${action.uno ? 'Call UNO, then play' : 'Play'} the ${faceName(face)}${color}${swap}.`;
}
