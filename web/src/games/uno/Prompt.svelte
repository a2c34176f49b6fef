<!-- @component Whose turn it is, what I can do, and what just happened. -->
<script lang="ts">
  import type { Hand } from './play.svelte';
  import { lastMove, penaltyName } from './words';

  const { hand }: { hand: Hand } = $props();

  const match = $derived(hand.match);
  const view = $derived(match.view);
  const onTurn = $derived(view.result ? undefined : match.awaiting[0]);

  const mine = $derived.by(() => {
    if (view.penalty) return `${hand.canPlay ? 'Stack, or take' : 'Take'} ${penaltyName(view)}`;
    if (view.drawn !== undefined)
      return hand.canPlay
        ? `Play the card you drew${hand.may('pass') ? ', or pass' : ''}`
        : 'No luck: pass';
    if (hand.canPlay) return 'Your turn';
    return hand.may('draw') ? 'Your turn: draw a card' : 'Your turn: nothing to play or draw';
  });

  const theirs = $derived.by(() => {
    if (onTurn === undefined) return '';
    const name = match.table.name(onTurn);
    if (match.table.info?.seats[onTurn]?.stand_in) return `A stand-in plays for ${name}`;
    if (!match.table.info?.seats[onTurn]?.online) return `Waiting for ${name}, who is away`;
    if (view.penalty) return `${name} faces ${penaltyName(view)}`;
    return view.color ? `${name}’s turn` : `${name} picks a colour`;
  });
</script>

<div class="centred" aria-live="polite">
  {#if hand.isMyTurn}
    <h2 class="lit">{mine}</h2>
  {:else if hand.canPlay}
    <h2 class="lit">You can jump in!</h2>
  {:else}
    <h2 class="wraps">{theirs}</h2>
  {/if}
  <small class="wraps">{lastMove(match.history, (seat) => match.who(seat))}</small>
</div>

<style>
  /* A steady height, so that the board above does not jump about. */
  div {
    display: grid;
    align-content: center;
    min-height: 58px;
    margin-bottom: -6px;
  }

  h2 {
    font-size: clamp(1.125rem, 5.4vw, 1.5rem);
  }
</style>
