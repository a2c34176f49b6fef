<!-- @component A row of small cards to look at, not to play. -->
<script lang="ts">
  import type { Face, Side } from '#generated/uno';
  import { briefList } from '../../lib/words';
  import Card from './Card.svelte';
  import { faceName } from './names';

  const { faces, side }: { faces: readonly Face[]; side: Side } = $props();
</script>

{#if faces.length > 0}
  <div role="img" aria-label={briefList(faces.map(faceName))} class="ltr">
    {#each faces as face, index (index)}<Card {face} {side} />{/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: inherit;
    gap: 2px;
  }
</style>
