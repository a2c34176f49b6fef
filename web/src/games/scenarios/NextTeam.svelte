<!-- @component The team that the next match counts for. A host who has several picks one, or none. -->
<script lang="ts">
  import { profile } from '../../net/profile.svelte';
  import type { LiveTable } from '../../net/table.svelte';

  const { table }: { table: LiveTable } = $props();

  const own = $derived(table.info?.belongs_to);
  const [only] = $derived(profile.teams);
  const name = $derived(table.isHost && !own?.id ? only?.name : own?.name);
</script>

{#if table.isHost && profile.teams.length > 1}
  <label class="row">
    <small>It counts for</small>
    <select
      class="grow"
      bind:value={
        () => (table.nextTeam === undefined ? (own?.id ?? null) : table.nextTeam),
        (id) => (table.nextTeam = id)
      }
    >
      {#each profile.teams as { id, name } (id)}<option value={id}>{name}</option>{/each}
      <option value={null}>No team</option>
    </select>
  </label>
{:else if table.isHost && only}
  {const counts = $derived(table.nextTeam !== null)}
  <div class="row">
    <small class="grow wraps">
      {#if counts}It counts for the team <bdi>{only.name}</bdi>.{:else}It counts for no team.{/if}
    </small>
    <button class="aside" onclick={() => (table.nextTeam = counts ? null : undefined)}>
      {counts ? 'Not this game' : 'Count it'}
    </button>
  </div>
{:else if name}
  <small>It counts for the team <bdi>{name}</bdi>.</small>
{/if}

<style>
  label {
    margin-top: 6px;
  }

  select {
    min-height: 44px;
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--night);
    color: inherit;
    font: inherit;
  }
</style>
