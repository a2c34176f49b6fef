<!-- @component One conversation, in either mode. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Action, Event, TalkView } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import { inARow } from '../../lib/words';
  import Confirm from '../../ui/Confirm.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Flights from '../../ui/Flights.svelte';
  import Icon from '../../ui/Icon.svelte';
  import TableLayout from '../../ui/TableLayout.svelte';
  import type { Trip } from '../../ui/trips';
  import Card from './Card.svelte';
  import { cardName } from './names';
  import Prepare from './Prepare.svelte';
  import Progress from './Progress.svelte';
  import Row from './Row.svelte';
  import { type ConversationMatch, Talking } from './talk.svelte';
  import { caption, costOfLeaving, explainCard, fits, forecast, lastPlay, lesson } from './words';

  interface Props {
    match: ConversationMatch;
    talk: TalkView;
    /** The names of the player and the partner. */
    names: { player: string; partner: string };
    tutorial?: boolean;
    /** Whether nothing says which cards fit. */
    unaided?: boolean | undefined;
    stage: Snippet;
    /** The dock's contents once it has ended. */
    afterwards: Snippet;
  }

  const {
    match,
    talk,
    names,
    tutorial = false,
    unaided = false,
    stage,
    afterwards,
  }: Props = $props();

  const talking = untrack(() => new Talking(match, () => talk));
  const other = $derived(talk.role === 'partner' ? names.player : names.partner);
  /** A card in the row or the other hand that was tapped. It is forgotten with the next play or pick. */
  let explained = $derived.by(() => (void [talking.latest, talking.picked], ''));
  let leaving = $state(false);

  const advice = $derived.by(() => {
    const taught =
      tutorial && talking.isMyTurn ? lesson(talk, talking.held, talking.sinceMyPlay) : '';
    const aboutHeld =
      talking.held &&
      (talking.isMyTurn && !unaided
        ? forecast(talking.held, talk)
        : explainCard(talking.held.card));
    return explained || taught || aboutHeld || lastPlay(talking.latest, talk, other);
  });
  const walkAway = $derived({
    title: t('conversation-walk-away-title'),
    consequence: inARow([costOfLeaving(match.view), t('conversation-walk-away-break')]),
    verb: t('conversation-walk-away'),
    proceed: () => match.act({ type: 'walk_away' }),
  });
  const isMyMove = $derived(talking.isMyTurn && !match.around.isPaused);
  const whoseTurn = $derived(
    talking.isMyTurn
      ? t('conversation-your-turn')
      : t('conversation-thinking', { name: names[talk.turn ?? 'partner'] }),
  );
  const owners = $derived.by(() => {
    if (talk.role === null) return names;
    // A bot that has taken over did not play the cards that were there before it.
    const theirs = match.view.mode === 'coop' ? t('conversation-row-theirs') : other;
    return { player: theirs, partner: theirs, [talk.role]: t('conversation-row-mine') };
  });

  function departuresOf(action: Action): Trip<string>[] {
    return talk.hand.flatMap(({ card }, index) =>
      action.type === 'play' && action.card === index
        ? { face: card, from: [`held-${index}`, 'hand'], to: ['laid'] }
        : [],
    );
  }

  function tripsOf(events: Event[]): Trip<string>[] {
    return events.flatMap((event) =>
      event.type === 'played'
        ? { face: event.card, from: [event.by === talk.role ? 'hand' : event.by], to: ['laid'] }
        : [],
    );
  }
</script>

<TableLayout>
  <div class="page board">
    {@render stage()}
    {#if talk.known.length > 0 && talk.success === null}
      <div class="row known">
        <small>{t('conversation-holds', { name: other })}</small>
        {#each talk.known as card, index (index)}
          <button
            aria-label={cardName(card)}
            disabled={!explainCard(card)}
            onclick={() => (explained = explainCard(card))}
          >
            <Card {card} />
          </button>
        {/each}
      </div>
    {/if}
    <Progress {talk} farewell={talking.farewell} />
    <Row {talking} {unaided} names={owners} onexplain={(card) => (explained = explainCard(card))} />
  </div>
  {#snippet dock()}
    <Dock raised lit={isMyMove}>
      {#if talk.success !== null}
        <div class="stack narrow centred">{@render afterwards()}</div>
      {:else if talk.choices}
        <Prepare {match} choices={talk.choices} hand={talk.hand.map(({ card }) => card)} />
      {:else}
        <div class="centred prompt" aria-live="polite">
          <h2 class={{ lit: isMyMove }}>
            {match.around.isPaused ? t('conversation-paused') : whoseTurn}
          </h2>
          <small>{advice}</small>
        </div>
        <div
          class="hand ltr"
          role="group"
          aria-label={t('conversation-your-hand')}
          data-place="hand"
        >
          {#each talk.hand as held, index (index)}
            <button
              class={['card', { fits: !unaided && fits(held) }]}
              data-place="held-{index}"
              aria-label={cardName(held.card)}
              aria-describedby="verdict-{index}"
              aria-pressed={talking.picked === index}
              onclick={() => talking.pick(index)}
            >
              <span><Card card={held.card} /></span>
              {#if held.known}<i title={t('conversation-seen', { name: other })}>
                  <Icon name="observe" size={14} />
                </i>{/if}
              <small id="verdict-{index}" dir="auto">
                {talking.isMyTurn && !unaided ? caption(held, talk) : ''}
              </small>
            </button>
          {/each}
        </div>
        {#if talk.role}
          <div class="row narrow">
            {#if match.view.mode === 'journey'}
              <button
                class="button"
                aria-label={t('conversation-walk-away')}
                disabled={!talking.isMyTurn}
                onclick={() => (leaving = true)}
              >
                <Icon name="leave" />
              </button>
            {/if}
            <button
              class="button go grow"
              disabled={!talking.isMyTurn || talking.picked === null}
              onclick={() => talking.play()}
            >
              {t('conversation-play')}
            </button>
          </div>
        {/if}
      {/if}
    </Dock>
  {/snippet}
</TableLayout>

<Flights {match} {tripsOf} {departuresOf}>
  {#snippet card(face: string)}<Card card={face} />{/snippet}
</Flights>

{#if leaving}<Confirm question={walkAway} onclose={() => (leaving = false)} />{/if}

<style>
  .board {
    display: flex;
    flex-direction: column;
    padding-bottom: 10px;
    overflow-x: hidden;
  }

  .known {
    --card: 28px;
    flex: none;
    gap: 4px;
    padding: 8px 4px 0;
  }

  .known small {
    margin-inline-end: 4px;
  }

  .prompt small {
    min-height: 2.5em;
    font-size: 0.875rem;
  }

  .narrow {
    width: 100%;
    max-width: var(--column);
    margin: auto;
  }

  .hand {
    --card: clamp(44px, min(15.5vw, 7.8vh), 76px);
    display: flex;
    justify-content: center;
    gap: 9px;
  }

  .card {
    position: relative;
    text-align: center;
  }

  .card span {
    display: block;
    border-radius: 12% / 8.5%;
    transition: translate var(--quick) var(--ease);
  }

  [aria-pressed='true'] span {
    box-shadow: var(--glow);
    translate: 0 -6px;
  }

  .card small {
    width: var(--card);
    height: 1.25em;
    margin-top: 3px;
    display: flex;
    justify-content: center;
    font-size: min(0.75rem, var(--card) / 4.2);
    white-space: nowrap;
  }

  .fits small {
    color: var(--lamp);
    font-weight: 700;
  }

  i {
    position: absolute;
    top: -7px;
    right: -5px;
    padding: 3px;
    border-radius: 50%;
    background: var(--wild);
  }

  @media (max-width: 18em) {
    .board {
      flex: 1 0 auto;
    }
  }
</style>
