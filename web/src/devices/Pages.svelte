<script lang="ts">
  import { api } from '../lib/api';
  import Loading from '../screens/Loading.svelte';
  import CarryDoor from './CarryDoor.svelte';
  import Devices from './Devices.svelte';

  const { path }: { path: string[] } = $props();

  const [section, secret = '-', code] = $derived(path);
</script>

{#if section === 'carry'}
  <Loading wanted={api.transfer(secret)}>
    {#snippet children(door)}<CarryDoor {door} {secret} {code} />{/snippet}
  </Loading>
{:else}
  <Loading wanted={api.devices()}>
    {#snippet children(loaded)}<Devices {loaded} />{/snippet}
  </Loading>
{/if}
