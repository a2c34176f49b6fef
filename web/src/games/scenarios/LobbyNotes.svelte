<script lang="ts">
  import type { Settings } from '#generated/scenarios';
  import { count } from '../../lib/words';
  import type { LiveTable } from '../../net/table.svelte';
  import HostNotes from './HostNotes.svelte';
  import NextTeam from './NextTeam.svelte';

  const { table }: { table: LiveTable } = $props();

  const MODES = { quick: 'Quick Round', story: 'Story', campaign: 'Campaign' };

  const { mode, rounds } = $derived(table.info?.settings as Settings);
</script>

<div class="well wraps">
  <b>{MODES[mode]}: {table.info?.title ?? count(rounds, 'dilemma')}</b>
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
