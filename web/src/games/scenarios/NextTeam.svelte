<!-- @component The team that the next match counts for. A host who has several picks one, or none. -->
<script lang="ts">
  import { profile } from '../../net/profile.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import Picker from '../../ui/Picker.svelte';

  const { table }: { table: LiveTable } = $props();

  const own = $derived(table.info?.belongs_to);
  const [only] = $derived(profile.teams);
  const name = $derived(table.isHost && !own?.id ? only?.name : own?.name);
</script>

{#if table.isHost && profile.teams.length > 1}
  <Picker
    options={[
      ...profile.teams.map(({ id, name }) => ({ value: id, label: name })),
      { value: null, label: 'No team' },
    ]}
    value={table.nextTeam === undefined ? (own?.id ?? null) : table.nextTeam}
    onchange={(id) => (table.nextTeam = id)}
  >
    <small>It counts for</small>
  </Picker>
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
