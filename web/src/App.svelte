<script lang="ts">
  import { UNREACHABLE } from './lib/api';
  import { route } from './lib/route.svelte';
  import DeadEnd from './screens/DeadEnd.svelte';
  import Door from './screens/Door.svelte';
  import Home from './screens/Home.svelte';

  const [section = '', ...rest] = $derived(route.path);
</script>

<svelte:window onpopstate={() => route.follow()} />

{#key route.visit}
  {#if section === 'join' && rest.length > 0}
    <Door code={rest.join('/')} />
  {:else if ['teams', 'invite', 'me'].includes(section)}
    {#await import('./teams/Pages.svelte') then { default: Pages }}
      <Pages path={route.path} />
    {:catch}
      <DeadEnd reason={UNREACHABLE} />
    {/await}
  {:else}
    <Home />
  {/if}
{/key}
