<script lang="ts">
  import type { Settings } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { told } from '../../net/passages.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import HostNotes from './HostNotes.svelte';
  import NextTeam from './NextTeam.svelte';

  const { table }: { table: LiveTable } = $props();

  const { mode, rounds } = $derived(table.info?.settings as Settings);
  const heading = $derived.by(() => {
    const name = t('scenarios-mode', { mode });
    const title = table.info?.title;
    return title
      ? t('scenarios-lobby-title', { mode: name, title: told(title) })
      : t('scenarios-lobby-length', { mode: name, count: rounds });
  });
</script>

<div class="well wraps">
  <b>{heading}</b>
  <NextTeam {table} />
</div>
<!-- Only the host needs it, so an invitation does not carry it. -->
{#if table.isHost && mode === 'quick'}
  {#await import('./upcoming/Upcoming.svelte') then { default: Upcoming }}<Upcoming
      {table}
    />{/await}
{/if}
<HostNotes {table} />

<style>
  .well {
    padding: 12px;
  }
</style>
