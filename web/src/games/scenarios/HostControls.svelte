<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/messages.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Play } from './play.svelte';

  const { play, onclose }: { play: Play; onclose: () => void } = $props();

  const controls = $derived([
    { type: 'resume', label: t('scenarios-resume') },
    { type: 'pause', label: t('scenarios-host-pause') },
    { type: 'add_time', label: t('scenarios-host-add-time') },
    { type: 'end_phase', label: t('scenarios-host-end-phase') },
  ] as const);

  const host = $derived(play.table.info?.host ?? null);

  // "End this phase" must not come to mean the next one under the host's finger.
  untrack(() => play).match.beforeEvents((events) => events.length > 0 && onclose());

  function take(act: () => void): void {
    act();
    onclose();
  }
</script>

<Sheet title={t('scenarios-host-controls')} {onclose}>
  {#each controls.filter(({ type }) => play.can(type)) as { type, label } (type)}
    <button class="button" onclick={() => take(() => play.act({ type }))}>{label}</button>
  {:else}
    {#if host !== null && host !== play.seat && play.table.phone.seats.includes(host)}
      <p>{t('scenarios-host-elsewhere')}</p>
      <button class="button" onclick={() => take(() => play.table.passPhone(host))}>
        {t('scenarios-host-i-am', { name: play.table.name(host) })}
      </button>{:else}
      <p>
        {play.seat === null ? t('scenarios-host-watching') : t('scenarios-host-needs-two')}
      </p>{/if}
  {/each}
  {#if play.view.mode === 'campaign' && play.table.isHost}
    <button class="button" onclick={() => take(() => play.table.send({ type: 'end_sitting' }))}>
      {t('scenarios-stop-for-today')}
    </button>
    <small class="centred">
      {t('scenarios-stop-for-today-hint')}
    </small>
  {/if}
</Sheet>
