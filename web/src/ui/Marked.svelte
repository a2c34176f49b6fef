<!-- @component A message that has words between `<b>` and `</b>`. They are bold, unless `mark` draws them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MARK } from '../lib/messages.svelte';

  const { text, mark }: { text: string; mark?: Snippet<[string]> } = $props();
</script>

{#each text.split(MARK) as words, index (index)}{#if index % 2 === 0}{words}{:else if mark}{@render mark(
      words,
    )}{:else}<b>{words}</b>{/if}{/each}
