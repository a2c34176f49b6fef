<script lang="ts">
  import type { Leaning } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Bar from './Bar.svelte';
  import { valueName } from './names';
  import Panel from './Panel.svelte';

  const { values }: { values: Leaning[] } = $props();
</script>

<Panel title={t('insight-values')} about={t('insight-values-about')}>
  {#each values as { value, chosen } (value)}<Bar
      label={valueName(value)}
      figure={chosen}
      unit="offer"
    />{/each}
</Panel>
