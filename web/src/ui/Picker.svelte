<!-- @component A labelled list to pick from, for more values than fit side by side. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    options: readonly { value: T; label: string }[];
    value: T;
    onchange: (value: T) => void;
    children: Snippet;
  }

  const { options, value, onchange, children }: Props = $props();
</script>

<label class="row">
  {@render children()}
  <select class="grow" bind:value={() => value, onchange}>
    {#each options as option, index (index)}<option value={option.value}>
        {option.label}
      </option>{/each}
  </select>
</label>

<style>
  label {
    padding: 4px;
  }

  label > :global(:first-child) {
    flex: none;
    max-width: 60%;
  }

  select {
    min-height: var(--tap);
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--night);
    color: inherit;
    font: inherit;
  }
</style>
