<script lang="ts">
  import type { IconName } from './art';
  import Glyph from './Glyph.svelte';

  const { name, size = 22 }: { name: IconName; size?: number | string } = $props();

  /** These point along the line of text. */
  const MIRRORED: IconName[] = ['next', 'back', 'undo', 'leave'];
</script>

<svg
  width={size}
  height={size}
  viewBox="0 0 24 24"
  aria-hidden="true"
  style:scale={MIRRORED.includes(name) ? 'var(--onward) 1' : undefined}
>
  <Glyph {name} x={12} y={12} size={24} />
</svg>
