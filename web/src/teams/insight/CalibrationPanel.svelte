<script lang="ts">
  import type { Calibration } from '#generated/scenarios';
  import Bar from './Bar.svelte';
  import Panel from './Panel.svelte';

  const { levels }: { levels: Calibration[] } = $props();

  const BANDS = {
    hunch: { label: 'Hunch, best under 50%', band: [0, 0.5] },
    likely: { label: 'Likely, best 50% to 75%', band: [0.5, 0.75] },
    sure: { label: 'Sure, best over 75%', band: [0.75, 1] },
  } as const;
</script>

<Panel
  title="Your calibration"
  about="How often your reads hit at each confidence. Only you see this."
>
  {#each levels as { confidence, hits } (confidence)}<Bar
      {...BANDS[confidence]}
      figure={hits}
      unit="read"
    />{/each}
</Panel>
