<script lang="ts">
  import { untrack } from 'svelte';
  import type { Event } from '#generated/uno';
  import { Match } from '../../connection/match.svelte';
  import RoundOver from '../../parts/RoundOver.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import type { MatchProps } from '../game';
  import Faces from './Faces.svelte';
  import type { UnoMatch } from './play.svelte';
  import { headline, verdict } from './results';
  import Scores from './Scores.svelte';
  import Table from './Table.svelte';

  const { table, first, afterMatch }: MatchProps = $props();

  const match: UnoMatch = untrack(() => new Match(table, first));
  const result = $derived(match.view.result);

  /** Whoever saw the round end gets to look at the table before the scores. */
  let lingering = $state(false);
  let shown = $state.raw<Extract<Event, { type: 'shown' }> | null>(null);
  match.beforeEvents((events) => {
    lingering ||= events.some(({ type }) => type === 'round_ended');
    shown = events.find((event) => event.type === 'shown') ?? shown;
  });

  $effect(() => {
    document.documentElement.classList.toggle('dusk', match.view.side === 'dark');
    return () => document.documentElement.classList.remove('dusk');
  });
</script>

{#if (!result && !match.outcome) || (result && lingering)}
  <Table {match} />
  {#if result}
    <RoundOver
      {match}
      headline={headline(match, result)}
      verdict={verdict(match, result)}
      onclose={() => (lingering = false)}
    />
  {:else if shown}
    <Sheet title="{table.name(shown.seat)} was holding" onclose={() => (shown = null)} floating>
      <div class="centred" style:--card="44px">
        <Faces faces={shown.cards} side={match.view.side} />
      </div>
      <button class="button go" onclick={() => (shown = null)}>Got it</button>
    </Sheet>
  {/if}
{:else}
  <Scores {match} />
  {#if match.outcome}{@render afterMatch()}{/if}
{/if}
