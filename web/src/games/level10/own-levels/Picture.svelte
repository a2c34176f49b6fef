<!-- @component A level in words, with cards that would make it. -->
<script lang="ts">
  import type { Need } from '#generated/level10';
  import { capitalize } from '../../../lib/words';
  import { needsInFull } from '../needs';
  import Tiles from '../Tiles.svelte';
  import { example } from './lists';

  const { needs }: { needs: Need[] } = $props();
</script>

<span class="grow picture">
  <span class="row">
    {#each needs as need, place (place)}<Tiles group={example(need, place)} />{/each}
  </span>
  <small class="wraps">{capitalize(needsInFull(needs))}</small>
</span>

<style>
  .picture {
    --tile: 14px;
    padding: 8px 0;
  }

  .row {
    flex-wrap: wrap;
    gap: 4px 7px;
    margin-bottom: 4px;
  }
</style>
