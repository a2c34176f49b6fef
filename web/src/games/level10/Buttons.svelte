<!-- @component The next sensible thing to do, as one main button. -->
<script lang="ts">
  import { cardName } from './cards';
  import type { Turn } from './turn.svelte';
  import { needName, shapeName } from './words';

  const { turn }: { turn: Turn } = $props();

  const view = $derived(turn.match.view);
  const discardable = $derived(turn.picked.length === 1 ? turn.picked[0] : undefined);
  const canTake = $derived(turn.offered('draw').some(({ from }) => from === 'discard'));

  const suggestion = $derived.by((): { label: string; run: () => void } | undefined => {
    const slot = turn.slots.findIndex((staged, index) => !staged && turn.fits('slots', index));
    const need = turn.me?.needs[slot];
    if (need) return { label: `Place as ${needName(need)}`, run: () => turn.useSlot(slot) };

    const index = view.groups.findIndex((_, at) => turn.fits('groups', at));
    const group = view.groups[index];
    if (group) {
      const isSwap = (action: { group: number; card: string }): boolean =>
        action.group === index && action.card === discardable;
      const swaps = group.shape.kind === 'run' && turn.offered('swap').some(isSwap);
      return {
        label: swaps ? 'Swap for the wild' : `Add to ${shapeName(group.shape)}`,
        run: () => turn.hit(index),
      };
    }

    if (turn.offered('lay_down').length === 0) return undefined;
    if (turn.slots.every(Boolean))
      return { label: `Lay down level ${turn.me?.level}`, run: () => turn.layDown() };
    return turn.picked.length > 0 || turn.slots.some(Boolean)
      ? undefined
      : { label: 'Set out my level', run: () => turn.setOutLevel() };
  });
</script>

<div class="row buttons">
  {#if turn.stage === 'draw'}
    {#if canTake && view.discard}
      <button class="button grow" onclick={() => turn.match.act({ type: 'draw', from: 'discard' })}>
        Take {cardName(view.discard)}
      </button>
    {/if}
    <button class="button go grow" onclick={() => turn.match.act({ type: 'draw', from: 'deck' })}>
      Draw
    </button>
  {:else if turn.stage === 'play'}
    <!-- Discard keeps to the left, so that a suggestion arriving late cannot slide under a finger. -->
    <button
      class={['button grow', { go: !suggestion }]}
      disabled={!discardable}
      onclick={() => turn.discard()}
    >
      Discard
    </button>
    {#if suggestion}
      <button class="button go main" onclick={suggestion.run}>{suggestion.label}</button>
    {:else}
      <small class="main centred">
        {turn.picked.length > 1
          ? 'Pick just one card to discard.'
          : discardable
            ? `The ${cardName(discardable)} goes on the pile.`
            : 'Tap cards to pick them.'}
      </small>
    {/if}
  {:else if suggestion}
    <button class="button grow" onclick={suggestion.run}>{suggestion.label}</button>
  {:else if !view.result}
    <small class="grow centred">
      {turn.slots.some(Boolean)
        ? 'Only you see what is set out. Tap a group to take it back.'
        : turn.me?.laid_down
          ? 'You are down. Get rid of the rest on your turn.'
          : 'While you wait, pick cards to set out your level.'}
    </small>
  {/if}
</div>

<style>
  .buttons {
    width: 100%;
    max-width: 620px;
    min-height: var(--button-height, 54px);
    margin: auto;
  }

  .buttons .main {
    flex: 0 0 62%;
    padding: 0 6px;
  }
</style>
