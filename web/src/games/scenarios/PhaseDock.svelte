<!-- @component The dock of a phase: `children` while it waits for me, and otherwise how things stand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/messages.svelte';
  import TakeSeat from '../../lobby/TakeSeat.svelte';
  import Dock from '../../ui/Dock.svelte';
  import ChatBar from './ChatBar.svelte';
  import type { Play } from './play.svelte';

  interface Props {
    play: Play;
    children: Snippet;
  }

  const { play, children }: Props = $props();

  const NAMED = 3;
  const { cast, phase, pause } = $derived(play.view);
  const done = $derived(cast.length - play.pending.length);
  const isOpen = $derived(pause !== null || (phase !== 'decide' && phase !== 'stand'));
</script>

{#if !play.table.onTv}<Dock>
    {#if isOpen && !play.isSolo && play.seat !== null}<ChatBar table={play.table} />{/if}
    {#if play.isCast && !play.isDone}
      {@render children()}
    {:else if play.can('back')}
      <p class="centred">{t('scenarios-dock-away')}</p>
      <button class="button go" onclick={() => play.act({ type: 'back' })}>
        {t('scenarios-back')}
      </button>
    {:else if play.seat === null && play.table.info}
      <TakeSeat table={play.table} info={play.table.info} />
    {:else}
      <p class="centred wraps waiting" role="status">
        <b>
          {#if !play.isCast}
            {t('scenarios-dock-watching')}
          {:else if pause}
            {t('scenarios-dock-paused')}
          {:else if play.pending.length > NAMED}
            {t('scenarios-dock-waiting-many', { count: play.pending.length })}
          {:else}
            {t('scenarios-dock-waiting', { names: play.names(play.pending) })}
          {/if}
        </b>
        <small>{t('scenarios-dock-tally', { phase, count: done, total: cast.length })}</small>
      </p>
    {/if}
  </Dock>{/if}

<style>
  .waiting {
    padding: 8px 0;
  }
</style>
