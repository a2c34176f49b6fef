import type { Card, Event, HandCard, TalkView, View } from '#generated/conversation';
import { t } from '../../lib/messages.svelte';
import { either, inARow } from '../../lib/words';
import { type Effect, FATIGUE, marksOf, parts } from './cards';
import { cardName, effectName, markName, plainName, symbolsName } from './names';

export const meaningOf = (effect: Effect): string => t('conversation-effect-meaning', { effect });

/** What is special about a card, in a sentence, or nothing for a plain one. */
export function explainCard(card: Card): string {
  const { effect } = parts(card);
  if (card === FATIGUE) return t('conversation-fatigue-explained');
  return effect
    ? t('conversation-effect-explained', { effect: effectName(effect), meaning: meaningOf(effect) })
    : '';
}

export const fits = ({ verdict }: HandCard): boolean =>
  verdict !== 'discordance' && verdict !== 'collapse';

const fitsOnlyAGap = (held: HandCard): boolean => !fits(held) && held.gaps.length > 0;

/** How many cards of the row a Backtrack would send back. */
const sentBack = ({ after }: HandCard, talk: TalkView): number => talk.row.length - after;

/** A word or two for under a card in my hand. */
export function caption(held: HandCard, talk: TalkView): string {
  if (fitsOnlyAGap(held)) return t('conversation-caption-gap');
  const count = sentBack(held, talk);
  return count > 0
    ? t('conversation-caption-undoes', { count })
    : t('conversation-caption', { verdict: held.verdict });
}

/** What it costs to play a card that does not link. */
function costOfSlip(
  { verdict, discordances }: HandCard,
  talk: TalkView,
): 'accord' | 'failure' | 'double' | 'single' {
  if (verdict === 'collapse') return 'accord';
  if (talk.discordances + discordances >= talk.discord_limit) return 'failure';
  return discordances > 1 ? 'double' : 'single';
}

function outcomeOf(held: HandCard, talk: TalkView): string {
  const { verdict, becomes } = held;
  if (!fits(held)) return t('conversation-forecast-slip', { cost: costOfSlip(held, talk) });
  const isLastSequence = talk.concordances === talk.lengths.length - 1;
  return verdict === 'concordance' && isLastSequence
    ? t('conversation-forecast-succeeds')
    : t('conversation-forecast-fits', { verdict, next: symbolsName(parts(becomes).output) });
}

/** What playing a card would do. */
export function forecast(held: HandCard, talk: TalkView): string {
  if (fitsOnlyAGap(held)) return t('conversation-forecast-gap', { cost: costOfSlip(held, talk) });
  const count = sentBack(held, talk);
  return count > 0
    ? inARow([t('conversation-forecast-undoes', { count }), outcomeOf(held, talk)])
    : inARow([outcomeOf(held, talk), explainCard(held.card)]);
}

/** The latest play in words. */
export function lastPlay(events: readonly Event[], talk: TalkView, other: string): string {
  const sentences = events.flatMap((event) => {
    switch (event.type) {
      case 'played': {
        if (event.by === talk.role) return [];
        const card = plainName(event.card);
        const played = talk.role
          ? t('conversation-last-played', { name: other, card })
          : t('conversation-last-played-watched', { card });
        return [played, explainCard(event.card)];
      }
      case 'backtracked':
        return t('conversation-last-backtracked', { count: event.cards });
      case 'collapsed':
        return t('conversation-last-collapsed');
      case 'helped':
        return t('conversation-last-helped', {
          card: cardName(event.card),
          returned: cardName(event.returned),
        });
      case 'unhelped':
        return t('conversation-last-unhelped');
      default:
        return [];
    }
  });
  return inARow(sentences);
}

/** What walking away from a conversation costs. */
export function costOfLeaving(view: View): string {
  const standing =
    view.mode === 'journey' && view.scene.kind === 'talk' ? view.scene.with.standing : null;
  if (!standing) return t('conversation-walk-away-fails');
  return standing.patience === 1
    ? t('conversation-walk-away-estranges', { name: standing.name })
    : t('conversation-walk-away-wears', { name: standing.name });
}

/** The tutorial's next lesson, which follows from the table and from what has happened since I played. */
export function lesson(
  talk: TalkView,
  held: HandCard | undefined,
  sinceMyPlay: readonly Event[],
): string {
  const symbol = either(marksOf(parts(talk.row.at(-1)?.card ?? '').output).map(markName));
  const isFirstMove = talk.row.length === 1 && talk.last_closed === null;
  if (held)
    return isFirstMove && held.verdict !== 'discordance' ? t('conversation-lesson-preview') : '';
  if (isFirstMove) return t('conversation-lesson-first', { symbol });

  const closed = sinceMyPlay.find((event) => event.type === 'closed');
  if (sinceMyPlay.some(({ type }) => type === 'collapsed'))
    return t('conversation-lesson-collapse');
  if (closed && !closed.concord)
    return t('conversation-lesson-discordance', { limit: talk.discord_limit });
  if (talk.row.some(({ accord }) => accord)) return t('conversation-lesson-accord', { symbol });
  if (closed) return t('conversation-lesson-concordance');
  if (talk.hand.some(({ verdict }) => verdict === 'accord'))
    return t('conversation-lesson-accord-held');
  return t('conversation-lesson-link', { count: talk.lengths[talk.concordances] ?? 0 });
}
