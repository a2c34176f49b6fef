/** The worker's words. The build makes a copy of it for each language, and puts these in. */
declare const WORDS: Record<string, string | undefined>;

/** What the server sends. `title` is the game's name in English, or the table's name. */
export type Push = { title: string; url: string; tag: string } & (
  | { reason: 'turn'; game: string; player: string | null; from: string | null; nudged: boolean }
  | { reason: 'night'; at: number }
);

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}]/u;

function say(id: string, args: Record<string, string> = {}): string {
  return (WORDS[id] ?? '').replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = args[name] ?? '';
    return WORDS.direction === 'rtl' || RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}

export function wordsOf(push: Push): { title: string; body: string; lang: string | undefined } {
  const lang = WORDS.tag;
  if (push.reason === 'night') {
    const when = { dateStyle: 'full', timeStyle: 'short' } as const;
    const time = new Date(push.at * 1000).toLocaleString(WORDS.formats, when);
    return { title: push.title, body: say('note-night-at', { time }), lang };
  }
  const { player, from, nudged } = push;
  const game = WORDS[`game-name-${push.game}`] ?? WORDS[`${push.game}-name`] ?? push.title;
  return {
    title: player
      ? say('note-their-turn', { name: player, game })
      : say('note-your-turn', { game }),
    body: from
      ? say(nudged ? 'note-nudged' : 'note-one-waits', { name: from })
      : say('note-others-wait'),
    lang,
  };
}

export const fillPage = (html: string): string =>
  html.replace(/\{\{([\w-]+)\}\}/g, (_, id: string) => say(id).replaceAll('<', '&lt;'));
