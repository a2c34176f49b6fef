<!-- @component What stays in sight through every phase: the clock, the meters and any pause. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Countdown from '../../ui/Countdown.svelte';
  import Icon from '../../ui/Icon.svelte';
  import HostControls from './HostControls.svelte';
  import Meters from './Meters.svelte';
  import type { Play } from './play.svelte';

  const { play }: { play: Play } = $props();

  let controlsOpen = $state(false);
  const { table } = $derived(play);
  const { phase, timer, tale, pause } = $derived(play.view);
  const host = $derived(table.info?.host ?? play.awaiting[0] ?? -1);
  const mayOpenSitting = $derived(
    table.info?.lifespan === 'campaign' && !!table.me && !table.person(table.info.host_key)?.online,
  );
</script>

<div class="status stack">
  {#if !play.isSolo}
    <div class="row clock">
      <b class={{ grow: !timer }}>{t('scenarios-phase', { phase })}</b>
      {#if timer}<Countdown
          {table}
          endsAt={timer.ends_at}
          seconds={timer.seconds}
          stoppedAt={timer.stopped_at}
        />{/if}
      {#if table.isHost || play.can('pause')}
        <button
          class="icon-button"
          aria-label={t('scenarios-host-controls')}
          onclick={() => (controlsOpen = true)}
        >
          <Icon name="rules" />
        </button>
      {/if}
    </div>
  {/if}
  {#if tale}<Meters meters={tale.meters} />{/if}
  {#if pause && pause !== 'recess'}
    <div class="row paused" role="status">
      <p class="grow wraps">
        <b>{t('scenarios-paused', { pause })}</b>
        {#if !play.can('resume')}
          <small>
            {play.awaiting.includes(host)
              ? t('scenarios-paused-for-host', { name: table.name(host) })
              : t('scenarios-waiting-for-second')}
          </small>
        {/if}
      </p>
      {#if play.can('resume')}
        <button class="button go" onclick={() => play.act({ type: 'resume' })}>
          {t('scenarios-resume')}
        </button>
      {:else if mayOpenSitting}
        <button class="button" onclick={() => table.send({ type: 'open_sitting' })}>
          {t('scenarios-host-sitting')}
        </button>
      {/if}
    </div>
  {/if}
</div>

{#if controlsOpen}<HostControls {play} onclose={() => (controlsOpen = false)} />{/if}

<style>
  .status {
    flex: none;
    gap: 4px;
    padding: 0 max(12px, (100% - var(--column)) / 2) 6px;
  }

  .clock {
    gap: 10px;
    min-height: 30px;
    padding: 0 4px;
    white-space: nowrap;
  }

  .clock b {
    white-space: normal;
  }

  .icon-button {
    margin-block: -7px;
    margin-inline: -4px -8px;
  }

  .paused {
    --button-height: var(--tap);
    margin-top: 4px;
    padding: 10px 12px;
    border: 1.5px solid var(--lamp);
    border-radius: var(--r-control);
    background: var(--night);
  }
</style>
