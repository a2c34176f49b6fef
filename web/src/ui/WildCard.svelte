<!-- @component A dark card with all four colours at its foot. Its face is drawn above them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardFrame from './CardFrame.svelte';
  import Glyph from './Glyph.svelte';
  import { type Hue, HUES, inkOn, paint } from './hues';

  const { hues = HUES, children }: { hues?: readonly Hue[]; children?: Snippet } = $props();
</script>

<CardFrame stock="var(--wild)">
  {#if children}
    {@render children()}
  {:else}
    <Glyph name="star" x={30} y={24} size={30} color="var(--paper)" />
  {/if}
  {#each hues as hue, index (hue)}
    {const x = $derived((index % 2) * 30)}
    {const y = $derived(44 + Math.floor(index / 2) * 19)}
    <rect {x} {y} width="30" height="21" fill={paint(hue)} />
    <Glyph name={hue} x={x + 15} y={y + 10} size={13} color={inkOn(hue)} />
  {/each}
  <rect
    x="1"
    y="1"
    width="58"
    height="82"
    rx="6"
    fill="none"
    stroke="var(--paper)"
    stroke-width="2"
  />
</CardFrame>
