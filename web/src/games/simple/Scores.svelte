<!-- @component The scores between rounds and at the end, with the cards as the round left them. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import type { Text } from '#generated/simple';
  import { t } from '../../lib/messages.svelte';
  import { inARow } from '../../lib/words';
  import ReadyDock from '../../ui/ReadyDock.svelte';
  import Standings from '../../ui/Standings.svelte';
  import Winners from '../../ui/Winners.svelte';
  import type { SimpleMatch } from './choosing.svelte';
  import { ranked } from './scores';
  import Small from './Small.svelte';
  import { fill, narrate } from './words';

  const { match }: { match: SimpleMatch } = $props();

  const { view } = $derived(match);
  const named = (text: Text | undefined): string => fill(text, (seat) => match.name(seat));
  const lines = $derived(
    ranked(view).map((line) => ({
      ...line,
      note: named(view.notes[line.seat]),
      added: view.round > 1 || !match.outcome ? view.added[line.seat] : undefined,
    })),
  );
  const lastDeed = $derived(
    inARow(
      narrate(match.history.filter(({ seat }) => seat !== undefined).slice(-1), (seat) =>
        match.who(seat),
      ),
    ),
  );
</script>

{#snippet zonesOf(seat: Seat | null)}
  {#each view.zones.filter((zone) => zone.seat === seat) as zone, index (index)}
    <Small {zone} label={named(zone.label)} />
  {/each}
{/snippet}

<div class="page stack">
  {#if match.outcome}
    <Winners
      {match}
      winners={match.outcome.winners}
      detail={t('simple-after-rounds', { count: view.round })}
    />
  {:else}
    <header class="centred wraps" role="status">
      <h1>{named(view.prompt) || t('simple-round-over')}</h1>
      {#if lastDeed !== named(view.prompt)}<small>{lastDeed}</small>{/if}
    </header>
  {/if}
  <div class="row centred middle">{@render zonesOf(null)}</div>
  <Standings {match} {lines} legend={named(view.goal)}>
    {#snippet detail(seat)}<div class="held">{@render zonesOf(seat)}</div>{/snippet}
  </Standings>
</div>

{#if !match.outcome}
  <ReadyDock {match} round={view.round + 1} onready={() => match.act(match.actions[0])} />
{/if}

<style>
  header {
    padding-top: 8px;
  }

  header small {
    font-size: 0.9375rem;
  }

  .middle {
    --card: 32px;
    flex-wrap: wrap;
  }

  .held {
    width: fit-content;
    --card: 22px;
    --marked: var(--green);
    --shadow: 0 0 0 1px #29211c40;
    display: grid;
    gap: 4px;
    margin-top: 4px;
  }
</style>
