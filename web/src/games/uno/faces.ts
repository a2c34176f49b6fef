import type { Face, Side } from '#generated/uno';
import type { IconName } from '../../ui/art';
import { DARK_HUES, type Hue, HUES } from '../../ui/hues';

/** The symbols that are drawn as an icon. */
const ICONS: Record<string, IconName> = {
  skip: 'skip',
  skipall: 'skipall',
  reverse: 'reverse',
  flip: 'flip',
  wild: 'star',
  'wild-drawcolor': 'hunt',
};

export const HUNT = 'wild-drawcolor';

export function huesOf(side: Side): readonly Hue[] {
  return side === 'dark' ? DARK_HUES : HUES;
}

export function hueOf(face: Face): Hue | undefined {
  return [...HUES, ...DARK_HUES].find((hue) => face.startsWith(hue));
}

/** A face without its colour: "5", "skip", "wild-draw4". */
export function symbolOf(face: Face): string {
  return hueOf(face) ? face.slice(face.indexOf('-') + 1) : face;
}

/** How a face's symbol is drawn: as an icon, or else as a figure such as 5 or +2. */
export function lookOf(face: Face): { icon?: IconName; text?: string } {
  const symbol = symbolOf(face);
  const icon = ICONS[symbol];
  return icon ? { icon } : { text: symbol.replace(/.*draw/, '+') };
}
