<script lang="ts">
  import { route } from './lib/route.svelte';
  import Door from './screens/Door.svelte';
  import Home from './screens/Home.svelte';
</script>

<svelte:window onpopstate={() => route.follow()} />

{#key route.visit}
  {#if route.code}
    <Door code={route.code} />
  {:else}
    <Home />
  {/if}
{/key}
