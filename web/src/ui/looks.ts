import type { Tint } from '#generated/protocol';

export const TINTS: Record<Tint, string> = {
  peach: '#f6b99f',
  sky: '#a9d6e8',
  lime: '#cfe09a',
  lilac: '#dcbdf0',
  butter: '#f5d98a',
  mint: '#9fe0cf',
  rose: '#f3b5cd',
  iris: '#bcc4f5',
};

const files = import.meta.glob<string>('./faces/*/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export const personsFace = (face: string | undefined): string | undefined =>
  files[`./faces/people/${face}.svg`];

/** A bot's name gains a number when a person has it too. */
export const botsFace = (name: string): string | undefined =>
  files[`./faces/bots/${/^\w*/.exec(name.toLowerCase())?.[0]}.svg`];
