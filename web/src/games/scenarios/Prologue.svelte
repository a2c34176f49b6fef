<script lang="ts">
  import type { TaleView } from '#generated/scenarios';
  import HostNotes from './HostNotes.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';
  import { label } from './words';

  const { play, tale }: { play: Play; tale: TaleView } = $props();
</script>

<div class="page stack">
  <HostNotes table={play.table} />
  <article class="paper stack wraps">
    <small>{label(tale.source)}</small>
    <h1>{tale.chapters.at(-1)}</h1>
    {#each tale.intro as text, index (index)}<p>{text}</p>{/each}
  </article>
  <small class="centred">
    Your choices move the meters and steer the plot. Only reads win points.
  </small>
  {#if play.can('original')}
    <button class="aside" onclick={() => play.act({ type: 'original' })}>
      Go back to the original story
    </button>
  {/if}
</div>

<PhaseDock {play}>
  <button class="button go" onclick={() => play.act({ type: 'ready' })}>Ready to begin</button>
</PhaseDock>

<style>
  article {
    padding: 20px;
  }

  p {
    font-size: 1.0625rem;
    line-height: 1.4;
  }
</style>
