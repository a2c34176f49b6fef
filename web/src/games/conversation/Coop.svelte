<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { CoopView } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import { afterPaint } from '../../lib/motion';
  import { list } from '../../lib/words';
  import Avatar from '../../ui/Avatar.svelte';
  import Celebration from '../../ui/Celebration.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Icon from '../../ui/Icon.svelte';
  import DeckChoice from './DeckChoice.svelte';
  import Marks from './Marks.svelte';
  import type { Mood } from './mood';
  import Picker from './Picker.svelte';
  import Stage from './Stage.svelte';
  import Swap from './Swap.svelte';
  import Talk from './Talk.svelte';
  import type { ConversationMatch } from './talk.svelte';

  const {
    match,
    view,
    mood,
    afterMatch,
  }: { match: ConversationMatch; view: CoopView; mood: Mood; afterMatch: Snippet } = $props();

  /** Whoever saw a conversation end, or is handed the phone then, gets to look at it before what comes next. */
  let lingering = $state(untrack(() => match.message.sharing !== undefined && view.offer !== null));
  untrack(() => match).beforeEvents((events) => {
    if (!match.around.isPassive && events.some(({ type }) => type === 'opened' || type === 'ended'))
      lingering = events.some(({ type }) => type === 'ended');
  });

  const names = $derived({ player: match.name(view.seats[0]), partner: match.name(view.seats[1]) });
  const theirs = $derived(view.seats[0] === match.seat ? 1 : 0);
  const other = $derived(match.name(view.seats[theirs]));
  const successes = $derived(view.results.filter(({ success }) => success).length);
  const discordances = $derived(view.results.reduce((sum, result) => sum + result.discordances, 0));
</script>

{#snippet pair()}
  {#each view.seats as seat, role (seat)}
    {const symbols = $derived(view.symbols[role])}
    <div class="row side">
      <Avatar seat={match.around.seats[seat]} />
      <b class="grow clipped">{t('conversation-name-or-you', match.who(seat))}</b>
      {#if symbols}<Marks {symbols} />{:else}<small>{t('conversation-choosing')}</small>{/if}
    </div>
  {/each}
{/snippet}

{#if view.talk && (view.talk.success === null || lingering)}
  {#key view.results.length - Number(view.talk.success !== null)}
    <Talk {match} talk={view.talk} {names}>
      {#snippet stage()}<Stage id="parlour" partner="friend" {mood}>
          {@render pair()}
        </Stage>{/snippet}
      {#snippet afterwards()}
        <h2>
          {view.talk?.success ? t('conversation-understood') : t('conversation-misunderstood')}
        </h2>
        <button class="button go" onclick={() => afterPaint(() => (lingering = false))}>
          {t('conversation-continue')}
        </button>
      {/snippet}
    </Talk>
  {/key}
{:else if match.outcome}
  <div class="page stack">
    <header class="centred">
      <h1>{t('conversation-score', { count: successes })}</h1>
      <h3>{t('conversation-verdict', { successes })}</h3>
    </header>
    <ol class="paper">
      {#each view.results as result, index (index)}
        <li class="item">
          <Icon name={result.success ? 'tick' : 'close'} />
          <b class="grow">
            {t('conversation-result', { number: index + 1, success: result.success })}
          </b>
          <small>{t('conversation-result-discordances', { count: result.discordances })}</small>
        </li>
      {/each}
    </ol>
    <small class="centred">
      {t('conversation-total-discordances', { count: discordances })}
    </small>
  </div>
  {#if match.outcome.winners.length > 0}<Celebration {match} />{/if}
  {@render afterMatch()}
{:else if view.choices.length > 0}
  <DeckChoice {match} choices={view.choices} {other} theirs={view.symbols[theirs]} />
{:else if view.offer && view.deck}
  <Swap
    {match}
    from={other}
    offer={view.offer}
    deck={view.deck}
    listeners={[{ name: other, symbols: view.symbols[theirs] ?? '' }]}
  />
{:else}
  <div class="page stack">
    <div class="paper">{@render pair()}</div>
    {#if view.deck}<Picker label={t('conversation-your-deck')} cards={view.deck} />{/if}
  </div>
  <Dock>
    <p class="centred wraps">
      {t('conversation-waiting', {
        names: list(match.awaiting.map((seat) => match.name(seat))),
        count: match.awaiting.length,
      })}
    </p>
  </Dock>
{/if}

<style>
  .side {
    --avatar: 14px;
    padding: 3px 0;
    font-family: var(--sans);
  }

  header {
    padding: 24px 0 8px;
  }

  header h1 {
    font-size: 3.5rem;
  }
</style>
