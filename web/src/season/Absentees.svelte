<!-- @component Asks the host before a match starts without someone who was here a moment ago. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { list } from '../lib/words';
  import { isolate } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  const { absentees } = $derived(table);
  const names = $derived(list(absentees.map(({ name }) => isolate(name))));

  function start(withThem: boolean): void {
    if (withThem)
      absentees.forEach(({ key }) => table.send({ type: 'deal_in', key, dealt_in: true }));
    table.startNow();
    onclose();
  }
</script>

{#if absentees.length === 0}
  <Sheet title="Everyone is back" {onclose}>
    <button class="button go" onclick={() => start(false)}>Start</button>
  </Sheet>
{:else}
  <Sheet title="{names} {absentees.length === 1 ? 'is' : 'are'} away" {onclose}>
    <p>Their phone may only have gone to sleep.</p>
    <button class="button go" onclick={() => start(true)}>Deal them in too</button>
    {#if info.dealt_in.length >= info.min_players}
      <button class="button" onclick={() => start(false)}>Start without them</button>
    {/if}
  </Sheet>
{/if}
