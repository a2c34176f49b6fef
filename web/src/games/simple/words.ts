import type { Seat } from '#generated/engine';
import type { Argument, Card, Control, Face, Line, Text, View } from '#generated/simple';
import { type Args, find, language, t } from '../../lib/messages.svelte';
import type { Who } from '../../lib/seats';
import { list } from '../../lib/words';
import { colourName } from '../../ui/hues';
import { drawingOf, isHidden } from './faces';

type Name = (seat: Seat) => string;

/** One of the game's texts, with people's names in it. A message that has no words shows its id. */
export function fill(text: Text | undefined, name: Name, more: Args = {}): string {
  if (typeof text !== 'object') {
    const named = (blank: string, seat: string): string => name(Number(seat)) || blank;
    const plain = text?.replace(/\{(\d+)\}/g, named) ?? '';
    // It is in its author's language, which may run the other way.
    return plain && language().direction === 'rtl' ? `\u2068${plain}\u2069` : plain;
  }
  const shown = (value: Argument | undefined = ''): string | number => {
    if (typeof value !== 'object') return value;
    return 'seat' in value ? name(value.seat) : faceName(value.face);
  };
  const args = Object.entries(text.args ?? {}).map(([blank, value]) => [blank, shown(value)]);
  return find(text.id, { ...more, ...Object.fromEntries(args) }) ?? text.id;
}

export function narrate(lines: readonly Line[], who: (seat: Seat) => Who): string[] {
  return lines.map(({ text, seat }) =>
    fill(text, (one) => who(one).name, { you: seat !== undefined && who(seat).you }),
  );
}

export function faceName(face: Face): string {
  const drawing = drawingOf(face);
  switch (drawing.kind) {
    case 'back':
      return t('simple-hidden-card');
    case 'die':
      return drawing.pips === undefined
        ? t('simple-hidden-die')
        : t('simple-die', { pips: drawing.pips });
    case 'playing':
      return t('simple-playing-card', {
        rank: t('simple-rank', drawing),
        suit: t('simple-suit', drawing),
      });
    case 'plain':
      return drawing.hue
        ? t('simple-coloured-card', { colour: colourName(drawing.hue), text: drawing.text })
        : drawing.text;
  }
}

/** Some cards, for a screen reader. */
export function describe(cards: readonly Card[]): string {
  const hidden = cards.filter(({ face }) => isHidden(face));
  const shown = cards
    .filter(({ face }) => !isHidden(face))
    .map(({ face, lit }) => t('simple-card', { card: faceName(face), marked: !!lit }));
  const count = hidden.length;
  const rest =
    hidden[0]?.face === 'die'
      ? t('simple-hidden-dice', { count })
      : t('simple-hidden-cards', { count });
  return list(count > 0 ? [...shown, rest] : shown);
}

function nameControl({ label, cards = [], choices = [] }: Control, name: Name): string {
  const details = [
    ...cards.map(faceName),
    ...choices.map(([question, answer]) => `${fill(question, name)} ${answer}`),
  ];
  const action = fill(label, name);
  return details.length > 0 ? t('simple-action-with', { action, details: list(details) }) : action;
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
  return control ? nameControl(control, name) : '';
}
