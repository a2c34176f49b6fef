<!-- @component What can be done once a match is over, whatever the game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import type { LiveTable } from '../connection/table.svelte';
  import { route } from '../lib/route.svelte';
  import Dock from '../parts/Dock.svelte';
  import TakeSeat from './TakeSeat.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  onMount(() => table.noteOutcomeSeen());

  const enough = $derived(info.seats.filter((seat) => !seat.left).length >= info.min_players);
</script>

<Dock>
  {#if info.you === null}
    <TakeSeat {info} />
  {:else if table.isSolo}
    <button class="button go" onclick={() => table.send({ type: 'start' })}>Begin again</button>
  {:else if table.isHost}
    <button class="button go" onclick={() => table.send({ type: enough ? 'start' : 'reopen' })}>
      Play again
    </button>
    <button class="button" onclick={() => table.send({ type: 'reopen' })}>
      Change players or rules
    </button>
  {:else}
    <p class="centred wraps">Stay here, and <b>{table.name(info.host)}</b> can deal another.</p>
    <button class="button" onclick={() => route.home()}>Home</button>
  {/if}
</Dock>
