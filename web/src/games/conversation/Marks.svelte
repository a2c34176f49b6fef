<!-- @component A set of symbols on a slip of paper. Those not in `main` are smaller. -->
<script lang="ts">
  import type { Symbols } from '#generated/conversation';
  import Icon from '../../ui/Icon.svelte';
  import { inkOf, marksOf } from './cards';
  import { symbolsName } from './names';

  const { symbols, main = [symbols] }: { symbols: Symbols; main?: readonly Symbols[] } = $props();

  const chief = $derived(main.flatMap(marksOf));
  const minor = $derived(marksOf(symbols).filter((mark) => !chief.includes(mark)));
</script>

<span class="tag" role="img" aria-label={symbolsName(symbols)}>
  {#each [...chief, ...minor] as mark (mark)}
    <span style:color={inkOf(mark)}><Icon name={mark} size={chief.includes(mark) ? 14 : 9} /></span>
  {/each}
</span>

<style>
  .tag {
    gap: 3px;
    padding: 3px 6px;
    background: var(--paper);
  }
</style>
