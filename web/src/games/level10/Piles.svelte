<script lang="ts">
  import type { Card as Face, Pile } from '#generated/level10';
  import { t } from '../../lib/messages.svelte';
  import CardBack from '../../ui/CardBack.svelte';
  import Card from './Card.svelte';
  import { cardName } from './names';
  import type { Turn } from './turn.svelte';

  const { turn }: { turn: Turn } = $props();

  const view = $derived(turn.match.view);
  const open = (pile: Pile): boolean => turn.offered('draw').some(({ from }) => from === pile);

  /** The discards seen this round, so that one lies beneath while the next glides in. */
  const seen = $derived(
    turn.match.history.reduce<Face[]>((pile, event) => {
      if (event.type === 'discarded') return [...pile, event.card];
      if (event.type === 'took') return pile.slice(0, -1);
      if (event.type === 'reshuffled') return pile.slice(-1);
      return event.type === 'dealt' ? [] : pile;
    }, []),
  );
  // The view's piles are cleared as the round ends, but the table is still on show.
  const top = $derived(view.result ? seen.at(-1) : view.discard);
  const beneath = $derived(seen.at(-2));
</script>

<div class="piles row">
  <button
    aria-label={t('level10-deck-draw')}
    disabled={!open('deck')}
    onclick={() => turn.match.act({ type: 'draw', from: 'deck' })}
  >
    <span class="place deck" data-place="deck"><CardBack /></span>
    <small>{view.result ? t('level10-deck') : t('level10-deck-count', { count: view.deck })}</small>
  </button>
  <button
    aria-label={top ? t('level10-pile-top', { card: cardName(top) }) : t('level10-pile-empty')}
    disabled={!open('discard')}
    onclick={() => turn.match.act({ type: 'draw', from: 'discard' })}
  >
    <span class="place">
      {#if beneath}<span class="beneath"><Card card={beneath} /></span>{/if}
      <span data-place="discard">
        {#if top}<Card card={top} />{/if}
      </span>
    </span>
    <small>{t('level10-pile')}</small>
  </button>
</div>

<style>
  .piles {
    --card: clamp(48px, min(48 * var(--cqh), 19 * var(--cqw)), 104px);
    flex: none;
    gap: calc(var(--card) / 4.5);
  }

  .place {
    position: relative;
    display: block;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: 12% / 8.5%;
    background: var(--well);
  }

  .place > span {
    position: absolute;
    inset: 0;
  }

  .beneath {
    rotate: -5deg;
  }

  .deck {
    box-shadow:
      0 2px #cdbf9f,
      0 3px #0006,
      0 5px #cdbf9f,
      0 7px 10px #0007;
  }

  :enabled .place {
    box-shadow: var(--glow);
  }

  small {
    margin-top: 7px;
    text-align: center;
    white-space: nowrap;
  }
</style>
