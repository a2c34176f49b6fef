<!-- @component A picture that takes the room that is left, with someone's words at its foot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { backdrop, portrait } from './pictures';

  const { id, children }: { id: string; children: Snippet } = $props();
</script>

<div class="stage">
  <div class="picture" style:background-image="url({backdrop(id)})">
    {#if portrait(id)}<img src={portrait(id)} alt="" />{/if}
  </div>
  <div class="paper words" aria-live="polite">{@render children()}</div>
</div>

<style>
  .stage {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    justify-content: center;
  }

  .picture {
    position: relative;
    flex: 1;
    min-height: 84px;
    max-height: 290px;
    overflow: hidden;
    border-radius: var(--r-panel);
    background: var(--well) center / cover;
  }

  img {
    position: absolute;
    bottom: 0;
    left: 50%;
    height: 100%;
    translate: -50%;
  }

  .words {
    position: relative;
    margin: -22px 10px 0;
    padding: 8px 14px 10px;
    font: clamp(1rem, 2.2vh, 1.1875rem) / 1.22 var(--serif);
  }

  .words :global(small) {
    font-family: var(--sans);
  }

  .words :global(p + p) {
    margin-top: 6px;
  }

  /* On a small phone the row of cards needs the room. */
  @media (max-height: 620px) {
    .picture {
      min-height: 36px;
    }
  }
</style>
