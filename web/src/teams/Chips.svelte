<!-- @component A row of words, each of which is on or off. -->
<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    hint?: string;
    all: readonly T[];
    chosen: readonly (T | null)[];
    nameOf: (word: T) => string;
    ontoggle: (word: T) => void;
  }

  const { label, hint, all, chosen, nameOf, ontoggle }: Props = $props();
</script>

<div class="stack" role="group" aria-label={label}>
  <div class="row"><b class="grow">{label}</b><small>{hint}</small></div>
  <div class="chips">
    {#each all as word (word)}
      <button
        type="button"
        class="chip"
        aria-pressed={chosen.includes(word)}
        onclick={() => ontoggle(word)}
      >
        {nameOf(word)}
      </button>
    {/each}
  </div>
</div>

<style>
  .stack {
    gap: 8px;
  }
</style>
