<!-- @component The scores between rounds and at the end, with the cards that everyone was left with. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import { t } from '../../lib/messages.svelte';
  import ReadyDock from '../../ui/ReadyDock.svelte';
  import Standings, { type Line } from '../../ui/Standings.svelte';
  import Winners from '../../ui/Winners.svelte';
  import Faces from './Faces.svelte';
  import type { UnoMatch } from './play.svelte';
  import { headline, verdict } from './results';

  const { match }: { match: UnoMatch } = $props();

  const view = $derived(match.view);
  const { result, tally } = $derived(view);
  const legend = $derived.by(() => {
    if (!tally) return result ? t('uno-legend-single') : '';
    const { scoring, target } = tally;
    return scoring === 'points'
      ? t('uno-legend-race', { target })
      : t('uno-legend-lowest', { target });
  });

  function line(seat: Seat): Line {
    const scored = result?.lines[seat];
    const held =
      seat === result?.went_out
        ? t('uno-note-went-out')
        : t('uno-cards', { count: view.cards[seat] ?? 0 });
    return {
      seat,
      note: view.left?.includes(seat) ? t('uno-note-left') : held,
      total: tally?.scores[seat] ?? scored?.value,
      added: tally && scored?.scored,
    };
  }

  const lines = $derived(
    view.order
      .map(line)
      .sort((a, b) => ((a.total ?? 0) - (b.total ?? 0)) * (tally?.scoring === 'points' ? -1 : 1)),
  );
  const ending = $derived.by(() => {
    if (view.order.length - (view.left?.length ?? 0) === 1 || !result) return t('uno-ending-alone');
    return tally ? t('uno-ending-rounds', { count: view.round }) : headline(match, result);
  });
</script>

<div class="page stack">
  {#if match.outcome}
    <Winners {match} winners={match.outcome.winners} detail={ending} />
  {:else if result}
    <header class="centred wraps">
      <h1>{headline(match, result)}</h1>
      <small>{verdict(match, result)}</small>
    </header>
  {/if}
  <Standings {match} {lines} {legend}>
    {#snippet detail(seat)}
      <div class="held"><Faces faces={result?.lines[seat]?.cards ?? []} side={view.side} /></div>
    {/snippet}
  </Standings>
</div>

{#if !match.outcome}<ReadyDock
    {match}
    round={view.round + 1}
    onready={() => match.act({ type: 'ready' })}
  />{/if}

<style>
  header {
    padding: 12px 0 4px;
  }

  header small {
    font-size: 0.9375rem;
  }

  .held {
    --card: 22px;
    --shadow: 0 0 0 1px #29211c40;
    width: fit-content;
    margin-top: 4px;
  }
</style>
