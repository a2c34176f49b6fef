<!-- @component The next sensible thing to do, as one main button. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import { cardName, shapeName } from './names';
  import { needName } from './needs';
  import type { Turn } from './turn.svelte';

  const { turn }: { turn: Turn } = $props();

  const view = $derived(turn.match.view);
  const discardable = $derived(turn.picked.length === 1 ? turn.picked[0] : undefined);
  const canTake = $derived(turn.offered('draw').some(({ from }) => from === 'discard'));

  const suggestion = $derived.by((): { label: string; run: () => void } | undefined => {
    const slot = turn.slots.findIndex((staged, index) => !staged && turn.fits('slots', index));
    const need = turn.me?.needs[slot];
    if (need)
      return { label: t('level10-place', { need: needName(need) }), run: () => turn.useSlot(slot) };

    const index = view.groups.findIndex((_, at) => turn.fits('groups', at));
    const group = view.groups[index];
    if (group) {
      const isSwap = (action: { group: number; card: string }): boolean =>
        action.group === index && action.card === discardable;
      const swaps = group.shape.kind === 'run' && turn.offered('swap').some(isSwap);
      return {
        label: swaps ? t('level10-swap') : t('level10-add-to', { group: shapeName(group.shape) }),
        run: () => turn.hit(index),
      };
    }

    if (!turn.me || turn.offered('lay_down').length === 0) return undefined;
    if (turn.slots.every(Boolean))
      return { label: t('level10-lay-down', { level: turn.me.level }), run: () => turn.layDown() };
    return turn.picked.length > 0 || turn.slots.some(Boolean)
      ? undefined
      : { label: t('level10-set-out'), run: () => turn.setOutLevel() };
  });
</script>

<div class="row buttons">
  {#if turn.stage === 'draw'}
    {#if canTake && view.discard}
      <button class="button grow" onclick={() => turn.match.act({ type: 'draw', from: 'discard' })}>
        {t('level10-take', { card: cardName(view.discard) })}
      </button>
    {/if}
    <button class="button go grow" onclick={() => turn.match.act({ type: 'draw', from: 'deck' })}>
      {t('level10-draw')}
    </button>
  {:else if turn.stage === 'play'}
    <!-- Discard comes first, so that a suggestion arriving late cannot slide under a finger. -->
    <button
      class={['button grow', { go: !suggestion }]}
      disabled={!discardable}
      onclick={() => turn.discard()}
    >
      {t('level10-discard')}
    </button>
    {#if suggestion}
      <button class="button go main" onclick={suggestion.run}>{suggestion.label}</button>
    {:else}
      <small class="main centred">
        {turn.picked.length > 1
          ? t('level10-help-just-one')
          : discardable
            ? t('level10-help-discard', { card: cardName(discardable) })
            : t('level10-help-pick')}
      </small>
    {/if}
  {:else if suggestion}
    <button class="button grow" onclick={suggestion.run}>{suggestion.label}</button>
  {:else if !view.result}
    <small class="grow centred">
      {turn.slots.some(Boolean)
        ? t('level10-help-set-out')
        : turn.me?.laid_down
          ? t('level10-help-down')
          : t('level10-help-wait')}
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
