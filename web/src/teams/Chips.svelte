<!-- @component A row of words, each of which is on or off. -->
<script lang="ts" generics="T extends string">
  import { capitalize } from '../lib/words';

  interface Props {
    label: string;
    hint?: string;
    all: readonly T[];
    chosen: readonly (T | null)[];
    ontoggle: (word: T) => void;
  }

  const { label, hint, all, chosen, ontoggle }: Props = $props();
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
        {capitalize(word)}
      </button>
    {/each}
  </div>
</div>

<style>
  .stack {
    gap: 8px;
  }
</style>
