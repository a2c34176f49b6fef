<!-- @component Tells the host that guests will see echoes of the team's profile. -->
<script lang="ts">
  import type { Settings } from '#generated/scenarios';
  import { isolate, t } from '../../lib/messages.svelte';
  import { list } from '../../lib/words';
  import type { LiveTable } from '../../net/table.svelte';
  import Note from './Note.svelte';

  const { table }: { table: LiveTable } = $props();

  const settings = $derived(table.info?.settings as Settings | undefined);
  const guests = $derived(table.info?.seats.filter((seat) => seat.guest && !seat.left) ?? []);
</script>

{#if table.isHost && settings?.content !== 'library' && guests.length > 0}
  <Note>
    {t('scenarios-guests-note', {
      names: list(guests.map(({ name }) => isolate(name))),
      count: guests.length,
    })}
  </Note>
{/if}
