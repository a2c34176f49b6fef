<!-- @component Whose turn it is, and what I can do or what has just happened. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import { inARow, list } from '../../lib/words';
  import type { Choosing } from './choosing.svelte';
  import { fill, narrate } from './words';

  const { choosing }: { choosing: Choosing } = $props();

  const NAMED = 2;

  const { match } = $derived(choosing);
  const { view, awaiting } = $derived(match);
  const name = (seat: number): string => match.name(seat);
  const isMyTurn = $derived(view.stage === 'play' && match.isAwaited && !match.around.isPaused);
  const headline = $derived.by(() => {
    if (match.around.isPaused) return t('simple-paused');
    if (view.prompt) return fill(view.prompt, name);
    if (view.stage !== 'play') return t('simple-round-over');
    if (isMyTurn) return t('simple-your-turn');
    if (awaiting.length > NAMED) return t('simple-waiting-for-many', { count: awaiting.length });
    const names = list(awaiting.map(name));
    return awaiting.length === 1
      ? t('simple-their-turn', { name: names })
      : t('simple-waiting-for', { names });
  });
  const hint = $derived.by(() => {
    if (!isMyTurn) return '';
    const tapped = choosing.isByOneTap ? choosing.open[0]?.offer.label : undefined;
    return fill(view.hint, name) || (tapped ? t('simple-tap-a-card', { action: tapped }) : '');
  });
  const latest = $derived(narrate(match.history.slice(hint ? -1 : -2), (seat) => match.who(seat)));
</script>

<div class="centred" aria-live="polite">
  <h2 class={['wraps', { lit: isMyTurn || match.around.onTv }]}>{headline}</h2>
  <small class="wraps">{inARow(latest)}</small>
  {#if hint}<small class="wraps"><b>{hint}</b></small>{/if}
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
