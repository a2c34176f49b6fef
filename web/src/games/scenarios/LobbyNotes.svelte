<script lang="ts">
  import type { Settings } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { told } from '../../net/passages.svelte';
  import type { LiveTable } from '../../net/table.svelte';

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
  <!-- What only the host needs is not carried by an invitation. -->
  {#if table.isHost}
    {#await import('./NextTeam.svelte') then { default: NextTeam }}<NextTeam {table} />{/await}
  {:else if table.info?.belongs_to}
    <small>{t('scenarios-team-counts', { team: table.info.belongs_to.name })}</small>
  {/if}
</div>
{#if table.isHost && mode === 'quick'}
  {#await import('./upcoming/Upcoming.svelte') then { default: Upcoming }}<Upcoming
      {table}
    />{/await}
{/if}
{#if table.isHost}
  {#await import('./HostNotes.svelte') then { default: HostNotes }}<HostNotes {table} />{/await}
{/if}

<style>
  .well {
    padding: 12px;
  }
</style>
