import type { Event, HandCard, TalkView, Verdict } from '#generated/conversation';
import { count } from '../../lib/words';
import { cardName, explain, marksOf, parts, symbolsName } from './cards';

export const VERDICTS: Record<Verdict, string> = {
  discordance: 'No link',
  collapse: 'No link',
  link: 'Fits',
  accord: 'Accord',
  concordance: 'Completes',
};

/** What playing a card would do. */
export function forecast({ card, becomes, verdict, gaps }: HandCard): string {
  const next = symbolsName(parts(becomes).output);
  const outcomes: Record<Verdict, string> = {
    discordance:
      gaps.length > 0
        ? 'Tap a gap in the row: it does not link at the end.'
        : 'It does not link, and would be a discordance.',
    collapse: 'It does not link, but an Accord would catch it.',
    link: `It links, and leads to ${next}.`,
    accord: `It makes an Accord, and leads to ${next}.`,
    concordance: `It completes the sequence, and the next starts from ${next}.`,
  };
  return `${outcomes[verdict]} ${explain(card)}`;
}

/** The latest play in words. */
export function lastPlay(events: readonly Event[], talk: TalkView, other: string): string {
  const sentences = events.map((event) => {
    switch (event.type) {
      case 'played':
        return event.by === talk.role
          ? ''
          : `${talk.role ? other : 'They'} played ${cardName(event.card).split(',')[0]}. ${explain(event.card)}`;
      case 'backtracked':
        return `${count(event.cards, 'card')} went back.`;
      case 'collapsed':
        return 'An Accord caught the slip, and is spent.';
      case 'helped':
        return `${other} listened, so you now hold a card that fits.`;
      default:
        return '';
    }
  });
  return sentences.filter(Boolean).join(' ');
}

/** The tutorial's next lesson, which follows from whatever is on the table. */
export function lesson(talk: TalkView, held: HandCard | undefined): string {
  const needed = marksOf(parts(talk.row.at(-1)?.card ?? '').output)[0];
  const isFirstMove = talk.row.length === 1 && talk.last_closed === null;
  if (held && isFirstMove && held.verdict !== 'discordance')
    return 'See it waiting at the end of the row? Now play it.';
  if (held) return '';
  if (isFirstMove)
    return `The row ends on a ${needed}. Tap a card that starts with one, on its left.`;
  if (talk.last_closed === false && talk.row.length < 3)
    return `That was a discordance: ${talk.discord_limit} end a conversation. Start from a ${needed}.`;
  if (talk.concordances === 0 && talk.row.some(({ accord }) => accord))
    return 'The same symbol four times over is an Accord. It forgives one slip. Now link a third card.';
  if (talk.concordances === 0)
    return `Link ${talk.lengths[0]} cards between you to complete the sequence.`;
  if (talk.row.length < 3)
    return 'A concordance! The last card stays, and a new sequence grows from it. End on a symbol that Tamsin has.';
  return 'One more link, and you have understood each other.';
}
