<script lang="ts">
  import History from '../history/History.svelte';
  import LoadedReplay from '../history/LoadedReplay.svelte';
  import Rounds from '../history/Rounds.svelte';
  import Loading from '../home/Loading.svelte';
  import { api } from '../net/api';
  import { dealtApi } from '../net/dilemmas';

  const { path }: { path: string[] } = $props();
</script>

{#if path[1] && path[2] === 'rounds'}
  <Loading wanted={dealtApi.rounds(path[1])}>
    {#snippet children(past)}<Rounds {past} />{/snippet}
  </Loading>
{:else if path[1]}
  <LoadedReplay id={path[1]} />
{:else}
  <Loading wanted={api.history(0)}>
    {#snippet children(loaded)}<History {loaded} />{/snippet}
  </Loading>
{/if}
