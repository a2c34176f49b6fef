<!-- @component Sets the text of a how-to-play sheet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="guide stack">{@render children()}</div>

<style>
  .guide {
    padding: 0 4px;
    line-height: 1.4;
  }

  .guide :global(h3) {
    margin-top: 8px;
  }

  .guide :global(ol.steps) {
    display: grid;
    gap: 6px;
    padding-inline-start: 1.4em;
    list-style: decimal;
  }
</style>
