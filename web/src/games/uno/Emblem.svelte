<!-- @component A face's number or symbol, inside a card's SVG. -->
<script lang="ts">
  import type { Face } from '#generated/uno';
  import Glyph from '../../ui/Glyph.svelte';
  import { lookOf } from './faces';

  const { face, y, size, color }: { face: Face; y: number; size: number; color: string } = $props();
  const { icon, text = '' } = $derived(lookOf(face));
  const fontSize = $derived(size * (/^\d$/.test(text) ? 1.3 : 1.08));
</script>

{#if icon}
  <Glyph name={icon} x={30} {y} {size} {color} />
{:else}
  <text x="30" y={y + fontSize * 0.35} font-size={fontSize} fill={color} direction="ltr">
    {text}
  </text>
{/if}
