<!-- @component The team that the next match counts for. A host who has several picks one, or none. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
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
      { value: null, label: t('scenarios-no-team') },
    ]}
    value={table.nextTeam === undefined ? (own?.id ?? null) : table.nextTeam}
    onchange={(id) => (table.nextTeam = id)}
  >
    <small>{t('scenarios-team-picker')}</small>
  </Picker>
{:else if table.isHost && only}
  {const counts = $derived(table.nextTeam !== null)}
  <div class="row">
    <small class="grow wraps">
      {counts ? t('scenarios-team-counts', { team: only.name }) : t('scenarios-team-counts-none')}
    </small>
    <button class="aside" onclick={() => (table.nextTeam = counts ? null : undefined)}>
      {counts ? t('scenarios-team-leave-out') : t('scenarios-team-count-it')}
    </button>
  </div>
{:else if name}
  <small>{t('scenarios-team-counts', { team: name })}</small>
{/if}
