<!-- @component Cards in rows of five. With `onpick`, one can be chosen. -->
<script lang="ts">
  import Card from './Card.svelte';
  import { cardName } from './names';

  interface Props {
    label: string;
    cards: readonly string[];
    chosen?: number | null;
    /** An index that cannot be chosen. */
    except?: number;
    onpick?: (index: number) => void;
  }

  const { label, cards, chosen = null, except, onpick }: Props = $props();
</script>

<div role="group" class="ltr" aria-label={label}>
  {#each cards as card, index (index)}
    <button
      class={{ faded: index === except }}
      aria-label={cardName(card)}
      aria-pressed={index === chosen}
      disabled={!onpick || index === except}
      onclick={() => onpick?.(index)}
    >
      <Card {card} />
    </button>
  {/each}
</div>

<style>
  div {
    --card: var(--picker, clamp(44px, min(14.5vw, 7vh), 64px));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 9px;
    max-width: calc(5 * (var(--card) + 9px));
    margin: 0 auto;
  }

  button {
    flex: none;
    border-radius: 12% / 8.5%;
  }

  [aria-pressed='true'] {
    box-shadow: var(--glow);
  }

  .faded {
    opacity: 0.4;
  }
</style>
