<!-- @component For the host: a warning about the next Quick Round's dilemmas, and a way to look them over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Preview, WritingStatus } from '#generated/protocol';
  import type { Settings } from '#generated/scenarios';
  import { route } from '../../../lib/route.svelte';
  import { count } from '../../../lib/words';
  import { dealtApi } from '../../../net/dilemmas';
  import { Fetched } from '../../../net/fetched.svelte';
  import type { LiveTable } from '../../../net/table.svelte';
  import MenuItem from '../../../ui/MenuItem.svelte';
  import Note from '../Note.svelte';
  import UpcomingSheet from './UpcomingSheet.svelte';
  import { warning } from './warning';

  /** A `brief` one fits a dock. */
  const { table, brief = false }: { table: LiveTable; brief?: boolean } = $props();

  let isOpen = $state(false);

  const code = $derived(table.info?.code ?? '');
  const settings = $derived(table.info?.settings as Settings);
  const team = $derived(table.nextTeam === undefined ? table.info?.belongs_to?.id : table.nextTeam);
  // As text, so that other news of the table does not have it fetched again.
  const decidedBy = $derived(JSON.stringify([settings, table.info?.regulars.length, team, isOpen]));
  const preview = new Fetched<Preview>(() => {
    void decidedBy;
    return dealtApi.preview(
      code,
      untrack(() => table.nextTeam),
    );
  });
  const writing = new Fetched<WritingStatus | null>(() =>
    brief ? Promise.resolve(null) : dealtApi.writing(code),
  );
  const warned = $derived(warning(preview.value?.dealt ?? []));

  function change(changes: Partial<Settings>): void {
    table.send({ type: 'set_rules', settings: { ...settings, ...changes } }, () =>
      preview.refresh(),
    );
  }
</script>

{#if warned}<Note>{warned}</Note>{/if}
{#if brief}
  <button class="aside" onclick={() => (isOpen = true)}>Preview the next dilemmas</button>
{:else}
  <div class="well">
    <MenuItem
      icon="observe"
      label="Preview the dilemmas"
      hint="Strike out, pin, or change the length"
      onclick={() => (isOpen = true)}
    />
    {#if team}
      <MenuItem
        icon="chat"
        label="Your team’s own dilemmas"
        hint={writing.value?.ready
          ? `The model has ${count(writing.value.ready, 'draft')} to approve`
          : 'They are dealt first'}
        onclick={() => route.go(`/teams/${team}/dilemmas`)}
      />
    {/if}
  </div>
{/if}

{#if isOpen}
  <UpcomingSheet {preview} {settings} {change} onclose={() => (isOpen = false)} />
{/if}

<style>
  .aside {
    margin-block: -8px;
  }
</style>
