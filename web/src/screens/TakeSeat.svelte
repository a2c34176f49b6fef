<!-- @component Offers an onlooker a seat between matches. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { api } from '../lib/api';
  import { Errand } from '../lib/notice.svelte';

  const { info }: { info: TableMessage } = $props();

  const errand = new Errand();
  const isFull = $derived(info.seats.filter((seat) => !seat.left).length >= info.max_players);
</script>

<button
  class="button go"
  disabled={isFull}
  onclick={() => errand.run(async () => void (await api.sit(info.code)))}
>
  {isFull ? 'Every seat is taken' : 'Take a seat'}
</button>
