<!-- @component A card's blank, 60 by 84 units. Its width on the page is `--card`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { stock = 'var(--paper)', children }: { stock?: string; children: Snippet } = $props();
</script>

<svg viewBox="0 0 60 84" style:background={stock} aria-hidden="true">{@render children()}</svg>

<style>
  svg {
    width: var(--card, 56px);
    height: calc(var(--card, 56px) * 1.4);
    border-radius: 12% / 8.5%;
    box-shadow: var(--shadow);
    font-weight: 900;
    direction: ltr;
    text-anchor: middle;
  }
</style>
