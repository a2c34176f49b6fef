<script lang="ts">
  import { flip } from 'svelte/animate';
  import { t } from '../../lib/messages.svelte';
  import { travelMs } from '../../lib/motion';
  import { Steady } from '../../lib/steady.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Card from './Card.svelte';
  import { arrange } from './cards';
  import { cardName } from './names';
  import { order, type Turn } from './turn.svelte';

  const { turn }: { turn: Turn } = $props();

  const leftOver = $derived(turn.me && turn.match.view.result?.lines[turn.me.seat]?.cards);
  const steady = new Steady(() => (leftOver ? arrange(leftOver, order.value) : turn.hand));
  const { value: hand } = $derived(steady);
  const playable = $derived([
    ...turn.offered('hit').flatMap(({ cards }) => cards),
    ...turn.offered('swap').map(({ card }) => card),
  ]);
  const isDown = $derived(turn.me?.laid_down || (leftOver && hand.length < 6));
  const otherOrder = $derived(order.value === 'number' ? 'colour' : 'number');
</script>

<div class="frame">
  <span id="fits-a-group" hidden>{t('level10-card-fits')}</span>
  <div
    class={['hand ltr', { short: isDown }]}
    role="group"
    aria-label={t('level10-your-hand')}
    data-place="hand"
  >
    {#each hand as held, index (held.key)}
      {const picked = $derived(turn.isPicked(held))}
      <button
        class={['card', { playable: playable.includes(held.card) }]}
        aria-label={cardName(held.card)}
        aria-describedby={playable.includes(held.card) ? 'fits-a-group' : undefined}
        aria-pressed={picked}
        data-place="{picked ? 'picked' : 'held'}-{held.card} slot-{index}"
        onclick={() => turn.toggle(held)}
        animate:flip={{ duration: travelMs() }}
      >
        <Card card={held.card} />
      </button>
    {/each}
    <button
      class="sort"
      aria-label={t('level10-sort', { order: otherOrder })}
      onclick={() => (order.value = otherOrder)}
    >
      <Icon name="sort" /><small class="wraps" dir="auto">
        {t('level10-sort-short', { order: otherOrder })}
      </small>
    </button>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }

  /* Eleven cards and the sort button fill two rows of six, which keep their height as cards go. */
  .hand {
    --across: 6;
    --rows: 2;
    --card: max(
      44px,
      min((100 * var(--cqw) - (var(--across) - 1) * 6px) / var(--across) - 0.5px, 7.4vh, 74px)
    );
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: center;
    gap: 9px 6px;
    max-width: calc(var(--across) * (var(--card) + 6px));
    min-height: calc(var(--rows) * (var(--card) * 1.4 + 9px) - 3px);
    margin: auto;
    padding-top: 6px;
  }

  /* What is left after laying down fits one row, and the table needs the room. */
  .short {
    --rows: 1;
  }

  @container (min-width: 640px) {
    .hand {
      --across: 12;
      --rows: 1;
      --card: min((100 * var(--cqw) - 66px) / 12 - 0.5px, 10vh);
    }
  }

  .card {
    position: relative;
    border-radius: 12% / 8.5%;
    transition: translate var(--quick) var(--ease);
  }

  [aria-pressed='true'] {
    box-shadow: var(--glow);
    translate: 0 -7px;
  }

  /* A card that fits somewhere on the table. */
  .playable::after {
    content: '+';
    position: absolute;
    top: -6px;
    right: -4px;
    width: 19px;
    border: 2px solid var(--night);
    border-radius: 50%;
    background: var(--lamp);
    color: var(--ink);
    font-weight: 900;
    font-size: 15px;
    line-height: 15px;
    text-align: center;
  }

  .sort {
    display: grid;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    place-content: center;
    justify-items: center;
    gap: 2px;
    text-align: center;
  }

  .sort small {
    font-size: min(0.75rem, var(--card) / 3.2);
    line-height: 1.1;
  }
</style>
