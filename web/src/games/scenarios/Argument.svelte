<!-- @component An option's case and catch, where its author gave them. -->
<script lang="ts">
  import type { Argument } from '#generated/scenarios';

  const { argument }: { argument: Argument | undefined } = $props();
</script>

{#if argument?.case}<small><b>The case:</b> <bdi>{argument.case}</bdi></small>{/if}
{#if argument?.catch}<small><b>The catch:</b> <bdi>{argument.catch}</bdi></small>{/if}

<style>
  small {
    margin-top: var(--argument-gap, 4px);
    font-size: var(--argument-size, 0.875rem);
  }
</style>
