<script lang="ts">
  import type { Leaning } from '#generated/scenarios';
  import { capitalize } from '../../lib/words';
  import Bar from './Bar.svelte';
  import Panel from './Panel.svelte';

  const { values }: { values: Leaning[] } = $props();
</script>

<Panel title="Values" about="How often each was chosen first when it was on offer.">
  {#each values as { value, chosen } (value)}<Bar
      label={capitalize(value)}
      figure={chosen}
      unit="offer"
    />{/each}
</Panel>
