<!-- @component The group's choices so far, what came of them, and who would have gone another way. -->
<script lang="ts">
  import type { Past } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Passage from '../../ui/Passage.svelte';
  import type { Play } from './play.svelte';
  import { closestVote, erased } from './words';

  const { play, past }: { play: Play; past: Past[] } = $props();

  const closest = $derived(play.isSolo ? undefined : closestVote(past));
  const chapters = $derived(play.view.tale?.chapters ?? []);
</script>

<ol class="stack" aria-label={t('scenarios-path')}>
  {#each past as round, index (index)}
    <li class="stack wraps">
      {#if (play.view.tale?.chapters_in_all ?? 1) > 1 && round.chapter !== past[index - 1]?.chapter}
        <h3><Passage text={chapters[round.chapter] ?? ''} /></h3>
      {/if}
      <div class="well">
        <div class="row">
          <small class="grow">
            {#if round.title}<Passage text={round.title} />{:else}{t('scenarios-path-round', {
                round: index + 1,
              })}{/if}
          </small>
          {#if round === closest}<span class="tag">
              {t('scenarios-path-closest', { won: round.votes[0], rival: round.votes[1] })}
            </span>{/if}
        </div>
        <b dir="auto">
          {#if round.choice}<Passage text={round.choice} />{:else}{erased()}{/if}
        </b>
        {#if round.outcome}<p dir="auto"><Passage text={round.outcome} /></p>{/if}
        {#if round.dissent.length > 0}<small>
            {t('scenarios-path-dissent', { names: play.names(round.dissent) })}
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
