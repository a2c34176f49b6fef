<!-- @component The table on a big screen: everyone around the piles, and whose turn it is below. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import CardBack from '../../ui/CardBack.svelte';
  import { placeInRing } from '../../ui/ring';
  import Piles from './Piles.svelte';
  import type { Hand } from './play.svelte';
  import Prompt from './Prompt.svelte';

  const { hand }: { hand: Hand } = $props();

  const MAX_BACKS = 10;

  const { match } = $derived(hand);
  const { view } = $derived(match);
</script>

<div class={['ring', { crowded: view.order.length > 6 }]} role="group" aria-label={t('uno-table')}>
  <div class="piles"><Piles {match} /></div>
  <ul class="ltr">
    {#each view.order as seat, index (seat)}
      {const info = $derived(match.around.seats[seat])}
      {const cards = $derived(view.cards[seat] ?? 0)}
      <li
        style={placeInRing(index, view.order.length)}
        aria-current={match.awaiting.includes(seat)}
      >
        <span class="face" data-place="seat-{seat}">
          <Avatar seat={info} />
          {#if view.called?.includes(seat)}<span class="tag on">{t('uno-call')}</span>{/if}
        </span>
        <b class="row">
          <bdi class="clipped">{info?.name}</bdi><span>
            · {view.left?.includes(seat) ? t('uno-note-left') : cards}
          </span>
        </b>
        <span class="backs">
          {#each { length: Math.min(cards, MAX_BACKS) }, card (card)}<CardBack />{/each}
        </span>
      </li>
    {/each}
  </ul>
  <div class="prompt"><Prompt {hand} /></div>
</div>

<style>
  .ring {
    --avatar: 26px;
    position: relative;
    flex: 1;
  }

  .crowded {
    --avatar: 20px;
  }

  .piles {
    position: absolute;
    inset: 23% 20% 22%;
    display: flex;
  }

  li {
    position: absolute;
    display: grid;
    justify-items: center;
    gap: 3px;
    width: 124px;
    translate: -50% -50%;
  }

  b {
    gap: 5px;
    max-width: 100%;
    font-size: 1.125rem;
  }

  b span {
    flex: none;
  }

  .face {
    position: relative;
    border-radius: 50%;
  }

  [aria-current='true'] {
    color: var(--lamp);

    .face {
      box-shadow: var(--glow);
    }
  }

  .tag {
    position: absolute;
    top: 20%;
    left: calc(100% + 6px);
    rotate: -6deg;
  }

  .backs {
    --card: 20px;
    display: flex;
    height: 28px;
    padding-left: 12px;

    > :global(svg) {
      margin-left: -12px;
    }
  }

  .prompt {
    position: absolute;
    inset: auto 25% 16px;

    :global(h2) {
      color: var(--lamp);
      font-size: 1.75rem;
    }

    :global(small) {
      font-size: 1rem;
    }
  }
</style>
