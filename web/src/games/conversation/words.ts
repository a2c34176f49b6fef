import type { Seat } from '#generated/engine';
import type { Event, HandCard, TalkView, Verdict, View } from '#generated/conversation';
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
export function forecast({ card, becomes, verdict, gaps }: HandCard, talk: TalkView): string {
  const isLastSequence = talk.concordances === talk.lengths.length - 1;
  const cost =
    talk.discordances === talk.discord_limit - 1
      ? 'would fail the conversation'
      : 'would be a discordance';
  const next = symbolsName(parts(becomes).output);
  const outcomes: Record<Verdict, string> = {
    discordance:
      gaps.length > 0
        ? 'Tap a gap in the row: it does not link at the end.'
        : `It does not link, and ${cost}.`,
    collapse: 'It does not link, but an Accord would catch it.',
    link: `It links, and leads to ${next}.`,
    accord: `It makes an Accord, and leads to ${next}.`,
    concordance: isLastSequence
      ? 'It completes the conversation.'
      : `It completes the sequence, and the next starts from ${next}.`,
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

export function narrate(
  events: readonly Event[],
  who: (seat: Seat) => string,
  view: View,
): string[] {
  if (view.mode !== 'coop') return [];
  return events.flatMap((event) => {
    switch (event.type) {
      case 'played':
        return `${who(view.seats[event.by === 'player' ? 0 : 1])} played ${cardName(event.card)}.`;
      case 'closed':
        return `That was a ${event.concord ? 'concordance' : 'discordance'}.`;
      case 'ended':
        return `The conversation ${event.success ? 'succeeded' : 'failed'}.`;
      case 'chose':
        return `${who(event.seat)} chose cards for the next conversation.`;
      default:
        return [];
    }
  });
}

/** The tutorial's next lesson, which follows from the table and from what has happened since I played. */
export function lesson(
  talk: TalkView,
  held: HandCard | undefined,
  sinceMyPlay: readonly Event[],
): string {
  const needed = marksOf(parts(talk.row.at(-1)?.card ?? '').output)[0];
  const isFirstMove = talk.row.length === 1 && talk.last_closed === null;
  if (held)
    return isFirstMove && held.verdict !== 'discordance'
      ? 'See it waiting at the end of the row? Now play it.'
      : '';
  if (isFirstMove)
    return `The row ends on a ${needed}. Tap a card that starts with one, on its left.`;

  const closed = sinceMyPlay.find((event) => event.type === 'closed');
  if (sinceMyPlay.some(({ type }) => type === 'collapsed'))
    return 'Your card did not link, but an Accord caught the slip: the row just collapsed back to it, and went on.';
  if (closed && !closed.concord)
    return `That did not link: a discordance. The sequence began again. With ${talk.discord_limit} of them, a conversation fails.`;
  if (talk.row.some(({ accord }) => accord))
    return `One symbol four times over is an Accord, marked with rings. It forgives one slip. Now start from a ${needed}.`;
  if (closed)
    return 'A concordance! Its last card stays, and the next sequence grows from there. Complete both to succeed.';
  if (talk.hand.some(({ verdict }) => verdict === 'accord'))
    return 'A card marked Accord repeats one symbol four times over. That would forgive a later slip.';
  return `Link ${talk.lengths[talk.concordances]} cards between you. End on a symbol that Tamsin has, so that she can answer.`;
}
