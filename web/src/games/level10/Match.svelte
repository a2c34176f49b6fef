<script lang="ts">
  import { untrack } from 'svelte';
  import { followCues } from '../../cues/give.svelte';
  import { inARow } from '../../lib/words';
  import type { MatchProps } from '../../ui/game';
  import RoundOver from '../../ui/RoundOver.svelte';
  import { cuesOf } from './cues';
  import FinalScores from './FinalScores.svelte';
  import { cost, headline, verdict } from './results';
  import RoundScores from './RoundScores.svelte';
  import Table from './Table.svelte';
  import { type Level10Match, Turn } from './turn.svelte';

  const { match: untyped, afterMatch }: MatchProps = $props();

  const match = untrack(() => untyped as Level10Match);
  const turn = new Turn(match);
  followCues(match, cuesOf);
  const result = $derived(match.view.result);

  /** Whoever saw the round end gets to look at the table before the scores. */
  let lingering = $state(false);
  match.beforeEvents((events) => {
    if (!match.around.isPassive && events.some(({ type }) => type === 'round_ended'))
      lingering = true;
  });
</script>

{#if (!result && !match.outcome) || (result && lingering)}
  <Table {turn} />
  {#if result}<RoundOver
      {match}
      headline={headline(match, result)}
      verdict={inARow([verdict(match, result), cost(match, result)])}
      onclose={() => (lingering = false)}
    />{/if}
{:else if match.outcome}
  <FinalScores {match} outcome={match.outcome} />
  {@render afterMatch()}
{:else if result}
  <RoundScores {match} {result} />
{/if}
