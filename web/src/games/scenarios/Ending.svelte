<!-- @component The end of a chapter, or of the whole game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/messages.svelte';
  import Celebration from '../../ui/Celebration.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Meters from './Meters.svelte';
  import Path from './Path.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';
  import Readers from './Readers.svelte';
  import WhatNext from './WhatNext.svelte';

  const { play, afterMatch }: { play: Play; afterMatch: Snippet } = $props();

  const { phase, tale, past, rounds, players } = $derived(play.view);
  const isCutShort = $derived(
    phase === 'over' && (tale ? !tale.ending : past.length < (rounds ?? 0)),
  );
  const leavers = $derived(
    players.flatMap(({ standing }, seat) => (standing === 'left' ? seat : [])),
  );
  const chapter = $derived((tale?.chapters.length ?? 1) - 1);
</script>

<div class="page stack">
  {#if isCutShort && leavers.length > 0}
    <p class="paper centred wraps" role="status">
      {t('scenarios-ended-early', {
        names: play.names(leavers),
        count: leavers.length,
        you: leavers.some((seat) => seat === play.seat),
      })}
    </p>
  {/if}
  {#if tale?.ending}
    {const { title, text, unseen } = $derived(tale.ending)}
    {#if phase === 'over'}<Meters meters={tale.meters} />{/if}
    <article class="paper stack wraps" aria-label={t('scenarios-ending')}>
      <h1><Passage text={title} /></h1>
      <p><Passage {text} /></p>
      <small>
        {unseen === 0
          ? t('scenarios-endings-all-seen')
          : t('scenarios-endings-unseen', { count: unseen })}
      </small>
    </article>
  {/if}
  <Readers {play} />
  {#if !play.table.onTv}<Path
      {play}
      past={phase === 'over' ? past : past.filter((round) => round.chapter === chapter)}
    />{/if}
</div>

{#if phase === 'over' && !isCutShort}<Celebration match={play.match} />{/if}

{#if phase === 'epilogue'}
  <PhaseDock {play}>
    <div class="row">
      {#if play.table.isHost}
        <button class="button grow" onclick={() => play.table.send({ type: 'end_sitting' })}>
          {t('scenarios-stop-for-today')}
        </button>
      {/if}
      <button class="button go grow" onclick={() => play.act({ type: 'ready' })}>
        {t('scenarios-next-chapter')}
      </button>
    </div>
  </PhaseDock>
{:else if play.table.info && (play.table.info.you !== null || play.seat !== null || play.table.phone.seats.length > 0)}
  <WhatNext {play} info={play.table.info} />
{:else}
  {@render afterMatch()}
{/if}

<style>
  article {
    padding: 20px;
  }

  p {
    font-size: 1.0625rem;
    line-height: 1.4;
  }
</style>
