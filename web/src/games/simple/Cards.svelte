<!-- @component One zone's cards. They can be tapped while any of them can be played. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import type { Zone } from '#generated/simple';
  import { t } from '../../lib/messages.svelte';
  import { travelMs } from '../../lib/motion';
  import { Steady } from '../../lib/steady.svelte';
  import Card from './Card.svelte';
  import { type Choosing, placed } from './choosing.svelte';
  import { placeOf } from './trips';
  import { faceName, fill } from './words';

  interface Props {
    zone: Zone;
    choosing: Choosing;
    /** What to call it if it has no label. */
    name: string;
    isHand?: boolean;
    squat?: boolean;
  }

  const { zone, choosing, name, isHand = false, squat = false }: Props = $props();

  const { match } = $derived(choosing);
  const label = $derived(fill(zone.label, (seat) => match.name(seat)));
  const cards = new Steady(() => placed(zone));
  const hasChoice = $derived(
    cards.value.some((card) => choosing.mayPick(card) || choosing.isPicked(card)),
  );
</script>

<div class={['zone ltr', { hand: isHand }]} role="group" aria-label={label || name}>
  {#if label}<b class="label wraps" dir="auto" aria-hidden="true">{label}</b>{/if}
  {#each cards.value as card, index (card.key)}
    {const [isPicked, mayPick] = $derived([choosing.isPicked(card), choosing.mayPick(card)])}
    {const by = $derived(card.seat === undefined ? '' : match.name(card.seat))}
    {const named = $derived({ card: faceName(card.face), marked: !!card.lit })}
    <div animate:flip={{ duration: travelMs() }}>
      <button
        class={[
          'card',
          {
            lifted: choosing.isByOneTap ? mayPick : isPicked,
            dim: hasChoice && !mayPick && !isPicked,
            marked: card.lit,
            die: card.face.startsWith('die'),
          },
        ]}
        style:--index={index}
        aria-label={by ? t('simple-card-from', { ...named, name: by }) : t('simple-card', named)}
        aria-describedby={mayPick ? 'can-be-played' : undefined}
        aria-pressed={hasChoice && !choosing.isByOneTap ? isPicked : undefined}
        data-place="{placeOf(card.face)}{isHand ? ` slot-${index}` : ''}"
        disabled={!hasChoice}
        onclick={() => choosing.tap(card)}
      >
        <Card face={card.face} {squat} />
      </button>
      {#if by}<small class={['clipped', { lit: card.lit }]} aria-hidden="true">{by}</small>{/if}
    </div>
  {/each}
</div>

<style>
  .zone {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 10px var(--gap, 10px);
  }

  .label {
    font: 700 max(1rem, var(--card) / 3.4) / 1.15 var(--serif);
    text-align: center;
  }

  .card {
    position: relative;
    display: block;
    border-radius: calc(var(--card) * 0.12);
    transition: translate var(--quick) var(--ease);
  }

  .die {
    border-radius: 22%;
    animation: roll var(--slow) calc(var(--index) * var(--quick) / 2) var(--ease) backwards;
  }

  .marked {
    box-shadow: 0 0 0 3px var(--online);
  }

  .lifted {
    box-shadow: var(--glow);
    translate: 0 -5px;
  }

  .dim {
    opacity: 0.62;
  }

  small {
    width: var(--card);
    margin-top: 4px;
    font-size: max(0.75rem, var(--card) / 5.5);
    text-align: center;
  }

  small.lit {
    color: var(--online);
    font-weight: 700;
  }

  @keyframes roll {
    from {
      opacity: 0;
      transform: translateY(-28px) rotate(-200deg);
    }
  }
</style>
