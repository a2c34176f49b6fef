<!-- @component Someone else at the table: their score, and what lies in front of them. -->
<script lang="ts">
  import type { Seat } from '#generated/engine';
  import type { Text } from '#generated/simple';
  import { t } from '../../lib/messages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Cards from './Cards.svelte';
  import { type Choosing, placed } from './choosing.svelte';
  import Small from './Small.svelte';
  import { fill } from './words';

  const { choosing, seat, style }: { choosing: Choosing; seat: Seat; style?: string } = $props();

  const { match } = $derived(choosing);
  const { view } = $derived(match);
  const info = $derived(match.around.seats[seat]);
  const named = (text: Text | undefined): string => fill(text, (other) => match.name(other));
</script>

<li {style} aria-current={view.stage === 'play' && match.awaiting.includes(seat)}>
  <div class="row head">
    <span class="face" data-place="seat-{seat}"><Avatar seat={info} /></span>
    <span
      class="tag ltr"
      aria-label={t('simple-score', { score: view.scores[seat] ?? 0 })}
      role="img"
    >
      {view.scores[seat]}
    </span>
  </div>
  <div class="row name">
    <b class="clipped"><bdi>{info?.name}</bdi></b>
    {#if view.notes[seat]}<b class="lit clipped note" dir="auto">{named(view.notes[seat])}</b>{/if}
  </div>
  {#each view.zones.filter((zone) => zone.seat === seat) as zone, index (index)}
    {#if placed(zone).some((card) => choosing.mayPick(card) || choosing.isPicked(card))}
      <div style:--card="44px"><Cards {zone} {choosing} name={match.name(seat)} squat /></div>
    {:else}
      <Small {zone} label={named(zone.label)} />
    {/if}
  {/each}
</li>

<style>
  li {
    --card: 17px;
    display: flex;
    flex: 1 1 72px;
    flex-direction: column;
    justify-content: center;
    align-items: center;
    align-self: start;
    gap: 2px;
    max-width: 150px;
    font-size: 0.875rem;
  }

  .head,
  .name {
    gap: 4px;
    max-width: 100%;
  }

  .note {
    flex: 0 0.1 auto;
  }

  .tag {
    padding: 2px 7px;
    font-size: inherit;
  }

  .face {
    flex: none;
    border-radius: 50%;
  }

  [aria-current='true'] .face {
    box-shadow:
      0 0 0 2px var(--felt),
      0 0 0 4px var(--paper),
      0 0 16px 5px #fff5;
  }

  :global(.tv) li {
    --avatar: 26px;
    --card: 22px;
    position: absolute;
    width: 136px;
    font-size: 1.125rem;
    translate: -50% -50%;
  }

  @media (max-height: 700px) {
    li {
      --avatar: 15px;
      --card: 13px;
    }
  }
</style>
