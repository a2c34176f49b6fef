/** Draws a recap as a picture, to keep or send. */
import type { Standings } from '#generated/protocol';
import { isolate, language } from '../lib/messages.svelte';
import { number } from '../lib/words';
import { tell, winsOfPlayed } from './words';

const WIDTH = 1080;
const MARGIN = 72;
const HEAD = 400;
const LINE = 92;
const FOOT = 190;

interface Look {
  size: number;
  /** These two name tokens. */
  colour: string;
  family: string;
  align: CanvasTextAlign;
}

const NOTE: Look = { size: 38, colour: 'mist', family: 'sans', align: 'center' };
const VERDICT: Look = { size: 84, colour: 'lamp', family: 'serif', align: 'center' };
const NAME: Look = { size: 48, colour: 'ink', family: 'serif', align: 'start' };
const FIGURE: Look = { size: 38, colour: 'ink', family: 'sans', align: 'end' };

export function drawRecap(recap: Standings, tableName: string): Promise<Blob | null> {
  const people = recap.people.filter(({ played }) => played > 0);
  const height = HEAD + people.length * LINE + FOOT;
  const { tag, direction } = language();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height,
    lang: tag,
  });
  const pen = canvas.getContext('2d');
  if (!pen) return Promise.resolve(null);
  pen.direction = direction;
  const styles = getComputedStyle(document.documentElement);
  const token = (name: string): string => styles.getPropertyValue(`--${name}`);

  const box = (colour: string, x: number, y: number, width: number, tall: number): void => {
    pen.fillStyle = token(colour);
    pen.fillRect(x, y, width, tall);
  };
  /** `x` is from the edge at which lines start. Text that is wider than its `room` is made smaller, and then narrower. */
  const write = (text: string, look: Look, x: number, y: number, room: number): void => {
    const { size, colour, family, align } = look;
    [pen.fillStyle, pen.textAlign] = [token(colour), align];
    pen.font = `700 ${size}px ${token(family)}`;
    const scale = Math.max(0.55, Math.min(1, room / pen.measureText(text).width));
    pen.font = `700 ${size * scale}px ${token(family)}`;
    pen.fillText(text, direction === 'rtl' ? WIDTH - x : x, y, room);
  };

  const { heading, verdict, played } = tell(recap);
  const [middle, inner] = [WIDTH / 2, WIDTH - 2 * MARGIN];
  box('felt', 0, 0, WIDTH, height);
  box('lamp', 0, 0, WIDTH, 16);
  write(`${isolate(tableName)} · ${heading}`, NOTE, middle, 120, inner);
  write(verdict, VERDICT, middle, 235, inner);
  write(played, NOTE, middle, 315, inner);
  box('paper', MARGIN, HEAD - 24, inner, people.length * LINE + 48);
  people.forEach((person, index) => {
    const y = HEAD + index * LINE + 62;
    write(number(person.rank), NAME, MARGIN + 40, y, 70);
    write(isolate(person.name), NAME, MARGIN + 120, y, 440);
    write(winsOfPlayed(person), FIGURE, WIDTH - MARGIN - 36, y, 320);
  });
  write('Parlor', { ...VERDICT, size: 48 }, middle, height - 60, inner);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
