<!-- @component Whose turn it is, and what I can do or what has just happened. -->
<script lang="ts">
  import { list } from '../../lib/words';
  import type { SimpleMatch } from './choosing.svelte';
  import { fill, narrate } from './words';

  const { match }: { match: SimpleMatch } = $props();

  const NAMED = 2;

  const { view, awaiting } = $derived(match);
  const name = (seat: number): string => match.name(seat);
  const isMyTurn = $derived(view.stage === 'play' && match.isAwaited && !match.around.isPaused);
  const headline = $derived.by(() => {
    if (match.around.isPaused) return 'Paused';
    if (view.prompt) return fill(view.prompt, name);
    if (view.stage !== 'play') return 'The round is over';
    if (isMyTurn) return 'Your turn';
    if (awaiting.length === 1) return `${awaiting.map(name).join()}’s turn`;
    return `Waiting for ${awaiting.length > NAMED ? `${awaiting.length} players` : list(awaiting.map(name))}`;
  });
  const latest = $derived(narrate(match.history.slice(-2), name).join(' '));
  const hint = $derived(isMyTurn ? fill(view.hint, name) : '');
</script>

<div class="centred" aria-live="polite">
  <h2 class={['wraps', { lit: isMyTurn || match.around.onTv }]}>{headline}</h2>
  <small class={hint ? 'spoken' : 'wraps'}>{latest}</small>
  {#if hint}<small class="wraps">{hint}</small>{/if}
</div>

<style>
  /* A steady height, so that the board above does not jump about. */
  div {
    display: grid;
    align-content: center;
    min-height: 54px;
    margin: -4px 0 -6px;
  }

  h2 {
    font-size: clamp(1.125rem, 5.4vw, 1.5rem);
  }

  :global(.tv) h2 {
    font-size: 1.75rem;
  }

  :global(.tv) small {
    font-size: 1rem;
  }
</style>
