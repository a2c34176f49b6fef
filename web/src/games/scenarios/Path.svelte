<!-- @component The group's choices so far, what came of them, and who would have gone another way. -->
<script lang="ts">
  import type { Past } from '#generated/scenarios';
  import type { Play } from './play.svelte';
  import { closestVote, ERASED } from './words';

  const { play, past }: { play: Play; past: Past[] } = $props();

  const closest = $derived(play.isSolo ? undefined : closestVote(past));
  const chapters = $derived(play.view.tale?.chapters ?? []);
</script>

<ol class="stack" aria-label="The path taken">
  {#each past as round, index (index)}
    <li class="stack wraps">
      {#if (play.view.tale?.chapters_in_all ?? 1) > 1 && round.chapter !== past[index - 1]?.chapter}
        <h3>{chapters[round.chapter]}</h3>
      {/if}
      <div class="well">
        <div class="row">
          <small class="grow">{round.title || `Round ${index + 1}`}</small>
          {#if round === closest}<span class="tag">Closest vote, {round.votes.join('–')}</span>{/if}
        </div>
        <b dir="auto">{round.choice || ERASED}</b>
        {#if round.outcome}<p dir="auto">{round.outcome}</p>{/if}
        {#if round.dissent.length > 0}<small>
            Chose otherwise: {play.names(round.dissent)}
          </small>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  .stack {
    gap: 8px;
  }

  h3 {
    padding: 6px 4px 0;
  }

  .well {
    display: grid;
    gap: 4px;
    padding: 10px 12px 12px;
  }

  p {
    font-size: 0.9375rem;
  }
</style>
