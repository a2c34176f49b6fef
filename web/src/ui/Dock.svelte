<!-- @component The thumb's part of a screen. A raised dock holds a hand, and is lit on one's turn. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from './Notice.svelte';

  const {
    raised = false,
    lit = false,
    children,
  }: { raised?: boolean; lit?: boolean; children: Snippet } = $props();
</script>

<div class={['dock stack', { raised, 'lit-up': lit }]}>
  <Notice />
  {@render children()}
</div>

<style>
  .dock {
    position: relative;
    flex: none;
    width: 100%;
    max-width: calc(var(--column) + 24px);
    margin: 0 auto;
    padding: 10px 12px max(16px, env(safe-area-inset-bottom));
  }

  .raised {
    gap: 10px;
    max-width: 1000px;
    padding-top: 12px;
    border-radius: var(--r-sheet) var(--r-sheet) 0 0;
    background: var(--night);
  }

  .lit-up {
    box-shadow: 0 -3px var(--lamp);
  }

  @media (max-height: 700px) {
    .dock {
      --button-height: 46px;
      gap: 8px;
      padding-bottom: max(10px, env(safe-area-inset-bottom));
    }
  }

  /* A phone on its side has width to spare, and no height. */
  @media (min-width: 560px) and (max-height: 559px) {
    .dock:not(.raised) {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      align-items: center;
      max-width: 720px;
      padding-top: 4px;
    }
  }
</style>
