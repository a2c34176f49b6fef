<!-- @component Tells the host that guests will see echoes of the team's profile. -->
<script lang="ts">
  import type { Settings } from '#generated/scenarios';
  import { list } from '../../lib/words';
  import { isolate } from '../../lib/messages.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import Note from './Note.svelte';

  const { table }: { table: LiveTable } = $props();

  const settings = $derived(table.info?.settings as Settings | undefined);
  const guests = $derived(table.info?.seats.filter((seat) => seat.guest && !seat.left) ?? []);
</script>

{#if table.isHost && settings?.content !== 'library' && guests.length > 0}
  <Note>
    {list(guests.map(({ name }) => isolate(name)))}
    {guests.length === 1 ? 'is' : 'are'} not in the team. Guests never see its profile, but scenarios
    can echo it.
  </Note>
{/if}
