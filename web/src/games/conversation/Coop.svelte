<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { CoopView } from '#generated/conversation';
  import { count } from '../../lib/words';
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

  const VERDICTS = [
    'Like ships in the night',
    'You found some common ground',
    'You hit it off',
    'You finish each other’s sentences',
  ];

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

  const names = $derived({ player: match.who(view.seats[0]), partner: match.who(view.seats[1]) });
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
      <b class="grow clipped">{match.who(seat)}</b>
      {#if symbols}<Marks {symbols} />{:else}<small>is choosing</small>{/if}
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
        <h2>{view.talk?.success ? 'You understood each other' : 'You talked past each other'}</h2>
        <button class="button go" onclick={() => (lingering = false)}>Continue</button>
      {/snippet}
    </Talk>
  {/key}
{:else if match.outcome}
  <div class="page stack">
    <header class="centred">
      <h1>{successes} of 3</h1>
      <h3>{VERDICTS[successes]}</h3>
    </header>
    <ol class="paper">
      {#each view.results as result, index (index)}
        <li class="item">
          <Icon name={result.success ? 'tick' : 'close'} />
          <b class="grow">Conversation {index + 1}: {result.success ? 'success' : 'failed'}</b>
          <small>{count(result.discordances, 'discordance')}</small>
        </li>
      {/each}
    </ol>
    <small class="centred">
      {count(discordances, 'discordance')} in all. Between equal scores, fewer is better.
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
    {#if view.deck}<Picker label="Your deck" cards={view.deck} />{/if}
  </div>
  <Dock>
    <p class="centred wraps">
      Waiting for {list(match.awaiting.map((seat) => match.name(seat)))} to choose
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
