<!-- @component My hand. Playable cards are lifted, and the more there are, the smaller they get. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { t } from '../../lib/messages.svelte';
  import { travelMs } from '../../lib/motion';
  import { Steady } from '../../lib/steady.svelte';
  import Card from './Card.svelte';
  import Chip from './Chip.svelte';
  import { faceName } from './names';
  import type { Hand } from './play.svelte';

  const ONE_ROW = 5;
  const TWO_LARGE_ROWS = 10;
  const TWO_SMALL_ROWS = 14;

  const { hand }: { hand: Hand } = $props();

  const view = $derived(hand.match.view);
  const cards = new Steady(() => view.hand);
  const size = $derived(
    view.hand.length <= TWO_LARGE_ROWS
      ? 'large'
      : view.hand.length <= TWO_SMALL_ROWS
        ? 'small'
        : 'chips',
  );
  /** Two rows of about the same length look better than a full one and a stray card. */
  const evenRow = $derived(view.hand.length > ONE_ROW ? Math.ceil(view.hand.length / 2) : ONE_ROW);
  const Shown = $derived(size === 'chips' ? Chip : Card);

  let scroller: HTMLElement;
  $effect(() => {
    if (hand.canPlay) scroller.querySelector('.lifted')?.scrollIntoView({ block: 'nearest' });
  });
</script>

<span id="can-be-played" hidden>{t('uno-can-be-played')}</span>
<div class={['scroller scrolls', { choosing: hand.colors }]} bind:this={scroller}>
  <div
    class="hand {size} ltr"
    style:--even={evenRow}
    role="group"
    aria-label={t('uno-your-hand')}
    data-place="hand"
  >
    <!-- A Flip brings a new hand, so nothing is measured to glide. -->
    {#key view.side}
      {#each cards.value as [handle, face], index (handle)}
        {const lifted = $derived(
          hand.raised === null ? hand.plays(handle).length > 0 : hand.raised === handle,
        )}
        <button
          class={['card', { lifted, dim: hand.canPlay && !lifted }]}
          aria-label={faceName(face)}
          aria-describedby={lifted ? 'can-be-played' : undefined}
          data-place="held-{face} card-{handle} slot-{index}"
          disabled={!lifted && !hand.isMyTurn}
          onclick={() => hand.tap(handle)}
          animate:flip={{ duration: travelMs() }}
        >
          <Shown {face} side={view.side} />
          {#if handle === view.drawn}<span class="tag" dir="auto">{t('uno-new-card')}</span>{/if}
        </button>
      {/each}
    {/key}
  </div>
</div>

<style>
  .scroller {
    max-height: 36vh;
    margin: 0 -8px;
    overflow-y: auto;
    container-type: inline-size;
    scroll-padding: 14px;
  }

  .choosing {
    max-height: 23vh;
  }

  .hand {
    --gap: 4px;
    --across: 7;
    --most: 58px;
    --card: clamp(
      44px,
      (100 * var(--cqw) - 16px + var(--gap)) / var(--across) - var(--gap) - 0.5px,
      var(--most)
    );
    --lift: 8px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--lift) + 5px) var(--gap);
    padding: calc(var(--lift) + 5px) 8px 2px;
  }

  .large {
    --gap: 9px;
    --across: 5;
    --most: clamp(44px, 7.4vh, 80px);
  }

  .chips {
    --lift: 2px;
    --most: 52px;
  }

  .card {
    position: relative;
    flex: none;
    border-radius: calc(var(--card) * 0.12);
    transition:
      translate var(--quick) var(--ease),
      opacity var(--quick);
  }

  .lifted {
    box-shadow: var(--glow);
    translate: 0 calc(-1 * var(--lift));
  }

  .dim {
    opacity: 0.8;
  }

  .tag {
    position: absolute;
    top: -9px;
    left: 50%;
    padding: 0 6px;
    border: 1px solid;
    font-size: 0.6875rem;
    translate: -50%;
  }

  @container (max-width: 480px) {
    .hand {
      max-width: calc(var(--even) * (var(--card) + var(--gap)) + 16px);
      margin: auto;
    }
  }

  /* On its side, the hand has the dock's whole width, and all the height that its buttons leave. */
  @media (min-width: 560px) and (max-height: 559px) {
    .scroller:not(.choosing) {
      max-height: calc(100vh - 234px);
    }

    .hand {
      --gap: 4px;
      max-width: none;
    }
  }

  @container (min-width: 700px) {
    .large {
      --most: clamp(44px, 10vh, 84px);
    }
  }
</style>
