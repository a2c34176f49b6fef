import type { Seat } from '#generated/engine';
import type { Card, Control, Line, View } from '#generated/simple';
import { count, list } from '../../lib/words';
import { faceName, isHidden } from './faces';

type Name = (seat: Seat) => string;

/** Puts people's names into one of the game's texts. */
export function fill(text: string, name: Name): string {
  return text.replace(/\{(\d+)\}/g, (blank, seat: string) => name(Number(seat)) || blank);
}

export function narrate(lines: readonly Line[], who: Name): string[] {
  return lines.map(({ text }) => fill(text, who));
}

/** Some cards, for a screen reader. */
export function describe(cards: readonly Card[]): string {
  const hidden = cards.filter(({ face }) => isHidden(face));
  const shown = cards
    .filter(({ face }) => !isHidden(face))
    .map(({ face, lit }) => `${faceName(face)}${lit ? ', marked' : ''}`);
  const rest =
    hidden[0]?.face === 'die' ? `${hidden.length} hidden dice` : count(hidden.length, 'card');
  return list(hidden.length > 0 ? [...shown, rest] : shown);
}

export function nameControl({ label, cards = [], choices = [] }: Control): string {
  const details = [
    ...cards.map(faceName),
    ...choices.map(([question, answer]) => `${question.toLowerCase()} ${answer}`),
  ];
  return details.length > 0 ? `${label}: ${list(details)}` : label;
}

export function advise(
  action: unknown,
  name: Name,
  { controls }: View,
  offered: unknown[],
): string {
  // A hint's fields may come in another order.
  const written = (value: unknown): string =>
    JSON.stringify(value, (_, part: unknown) =>
      part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
    );
  const control = controls[offered.map(written).indexOf(written(action))];
  return control ? fill(nameControl(control), name) : '';
}
