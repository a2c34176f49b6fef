<!-- @component Cards spread in an arc, as decoration. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  const {
    cards,
    degrees = 12,
    card,
  }: { cards: readonly T[]; degrees?: number; card: Snippet<[T]> } = $props();
</script>

<div class="fan ltr" aria-hidden="true">
  {#each cards as face, index (index)}
    {const offset = $derived(index - (cards.length - 1) / 2)}
    <div
      style:transform="translateY({(offset * offset * degrees) / 2.6}px) rotate({offset *
        degrees}deg)"
    >
      {@render card(face)}
    </div>
  {/each}
</div>

<style>
  .fan {
    display: flex;
    justify-content: center;
  }

  .fan > div {
    flex: none;
    margin: 0 -2px;
  }
</style>
