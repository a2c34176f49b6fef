<!-- @component For the host: a warning about the next Quick Round's dilemmas, and a way to look them over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Preview, WritingStatus } from '#generated/protocol';
  import type { Settings } from '#generated/scenarios';
  import { t } from '../../../lib/messages.svelte';
  import { route } from '../../../lib/route.svelte';
  import { dealtApi } from '../../../net/dilemmas';
  import { Fetched } from '../../../net/fetched.svelte';
  import type { LiveTable } from '../../../net/table.svelte';
  import MenuItem from '../../../ui/MenuItem.svelte';
  import Note from '../Note.svelte';
  import UpcomingSheet from './UpcomingSheet.svelte';
  import { warning } from './warning';

  interface Props {
    table: LiveTable;
    /** A brief one fits a dock, which has a button of its own to open the list. */
    brief?: boolean;
    isOpen?: boolean;
  }

  let { table, brief = false, isOpen = $bindable(false) }: Props = $props();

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
  const hasGuests = $derived(table.seats.some(({ guest, left }) => guest && !left));
  const warned = $derived(warning(preview.value?.dealt ?? [], hasGuests));

  function change(changes: Partial<Settings>): void {
    table.send({ type: 'set_rules', settings: { ...settings, ...changes } }, () =>
      preview.refresh(),
    );
  }
</script>

{#if warned}<div class={{ pinned: !brief }}><Note>{warned}</Note></div>{/if}
{#if !brief}
  <div class="well">
    <MenuItem
      icon="observe"
      label={t('scenarios-preview-open')}
      hint={t('scenarios-preview-open-hint')}
      onclick={() => (isOpen = true)}
    />
    {#if team}
      <MenuItem
        icon="chat"
        label={t('scenarios-own-dilemmas')}
        hint={writing.value?.ready
          ? t('scenarios-own-dilemmas-drafts', { count: writing.value.ready })
          : t('scenarios-own-dilemmas-hint')}
        onclick={() => route.go(`/teams/${team}/dilemmas`)}
      />
    {/if}
  </div>
{/if}

{#if isOpen}
  <UpcomingSheet {preview} {settings} {change} onclose={() => (isOpen = false)} />
{/if}

<style>
  /* It must be seen before Start is tapped, however small the screen. */
  .pinned {
    position: sticky;
    bottom: -12px;
    border-radius: 16px;
    background: var(--felt-hi);
  }
</style>
