<!-- @component A zone in miniature, to be looked at and not tapped. Hidden cards overlap. -->
<script lang="ts">
  import type { Zone } from '#generated/simple';
  import Card from './Card.svelte';
  import { describe } from './words';

  const { zone, label }: { zone: Zone; label: string } = $props();

  const MAX_BACKS = 8;

  const isFaceDown = $derived(zone.cards.every(({ face }) => face === 'back'));
  const shown = $derived(isFaceDown ? zone.cards.slice(0, MAX_BACKS) : zone.cards);
</script>

{#if zone.cards.length > 0}
  <div
    class={['ltr', { stacked: isFaceDown }]}
    role="img"
    aria-label="{label} {describe(zone.cards)}"
  >
    {#if label}<small class="label" dir="auto">{label}</small>{/if}
    {#each shown as { face, lit }, index (index)}<span class={{ marked: lit }}>
        <Card {face} />
      </span>{/each}
    {#if isFaceDown && (zone.cards.length > 1 || zone.seat !== null)}<small class="count">
        {zone.cards.length}
      </small>{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: inherit;
    gap: 3px;
  }

  .stacked {
    flex-wrap: nowrap;
    gap: 0;
  }

  .stacked span + span {
    margin-left: calc(var(--card) * -0.72);
  }

  .label {
    margin-right: 4px;
  }

  .count {
    margin-left: 4px;
    font-weight: 700;
  }

  .marked {
    border-radius: 20%;
    box-shadow: 0 0 0 2px var(--marked, var(--online));
  }
</style>
