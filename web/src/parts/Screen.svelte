<!-- @component The felt: exactly one window tall, so that the dock never scrolls away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<main>{@render children()}</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    background: radial-gradient(
      110% 55% at 50% 32%,
      var(--felt-hi),
      var(--felt) 60%,
      var(--night) 130%
    );
  }
</style>
