<script lang="ts">
  import Loading from '../home/Loading.svelte';
  import AllSeats from './AllSeats.svelte';
  import OneSeat from './OneSeat.svelte';

  const { path }: { path: string[] } = $props();
</script>

<Loading wanted={Promise.resolve()}>
  {#if path[1]}<OneSeat />{:else}<AllSeats />{/if}
</Loading>
