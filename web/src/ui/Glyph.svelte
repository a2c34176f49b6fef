<!-- @component A mark or icon inside another SVG, centred on a point. -->
<script lang="ts" module>
  import { type IconName, OUTLINES, SOLIDS } from './art';

  const PATHS: Record<IconName, string> = { ...OUTLINES, ...SOLIDS };
</script>

<script lang="ts">
  interface Props {
    name: IconName;
    x: number;
    y: number;
    size: number;
    color?: string;
  }

  const { name, x, y, size, color = 'currentColor' }: Props = $props();
</script>

<path
  d={PATHS[name]}
  transform="translate({x - size / 2} {y - size / 2}) scale({size / 24})"
  fill={name in SOLIDS ? color : 'none'}
  fill-rule="evenodd"
  stroke={name in SOLIDS ? 'none' : color}
  stroke-width="2.3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
