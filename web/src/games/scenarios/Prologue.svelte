<script lang="ts">
  import type { TaleView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Passage from '../../ui/Passage.svelte';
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
    <h1><Passage text={tale.chapters.at(-1) ?? ''} /></h1>
    {#each tale.intro as text, index (index)}<p><Passage {text} /></p>{/each}
  </article>
  <small class="centred">
    {t('scenarios-prologue-hint')}
  </small>
  {#if play.can('original')}
    <button class="aside" onclick={() => play.act({ type: 'original' })}>
      {t('scenarios-to-original')}
    </button>
  {/if}
</div>

<PhaseDock {play}>
  <button class="button go" onclick={() => play.act({ type: 'ready' })}>
    {t('scenarios-prologue-ready')}
  </button>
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
