<!-- @component On a page that was opened from a table: that I am still there, and the way back. -->
<script lang="ts">
  import { route } from '../lib/route.svelte';
  import { currentTable } from '../net/current-table.svelte';
  import Banner from './Banner.svelte';

  const table = currentTable();
  const place = $derived(table?.voice.isOn ? 'in the call' : 'at the table');
</script>

{#if table && !table.connection.gone}
  <Banner
    icon={table.voice.isOn ? 'mic' : 'people'}
    text={table.isMyTurn ? 'It is your turn' : `You are still ${place}`}
    verb="Return"
    main={table.isMyTurn}
    onclick={() => route.table(table.connection.code)}
  />
{/if}
