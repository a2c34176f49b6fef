<script lang="ts">
  import type { Card } from '#generated/level10';
  import CardFrame from '../../ui/CardFrame.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import { inkOf, inkOn, paint } from '../../ui/hues';
  import WildCard from '../../ui/WildCard.svelte';
  import { hueOf, numberOf, WILD } from './cards';

  const { card }: { card: Card } = $props();

  const hue = $derived(hueOf(card));
  const number = $derived(numberOf(card));
</script>

{#if card === WILD}
  <WildCard />
{:else}
  <CardFrame>
    <path d="M0 61Q30 51 60 61V84H0z" fill={paint(hue ?? 'blue')} />
    {#if hue}
      <text x="30" y="45" font-size={number.length > 1 ? 37 : 44} fill={inkOf(hue)}>{number}</text>
      <Glyph name={hue} x={30} y={70} size={18} color={inkOn(hue)} />
    {:else}
      <Glyph name="skip" x={30} y={30} size={34} color={paint('blue')} />
      <Glyph name="skip" x={30} y={70} size={18} color="var(--paper)" />
    {/if}
  </CardFrame>
{/if}
