<script lang="ts">
  import type { Calibration } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Bar from './Bar.svelte';
  import Panel from './Panel.svelte';

  const { levels }: { levels: Calibration[] } = $props();

  const BANDS = {
    hunch: [0, 0.5],
    likely: [0.5, 0.75],
    sure: [0.75, 1],
  } as const;
</script>

<Panel title={t('insight-calibration')} about={t('insight-calibration-about')}>
  {#each levels as { confidence, hits } (confidence)}<Bar
      label={t('insight-calibration-level', { confidence })}
      band={BANDS[confidence]}
      figure={hits}
      unit="read"
    />{/each}
</Panel>
