<!-- @component Whose turn it is, what I can do, and what just happened. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Face } from '#generated/uno';
  import { list } from '../../lib/words';
  import { faceName } from './faces';
  import type { Hand } from './play.svelte';
  import { lastMove, penaltyName } from './words';

  const { hand }: { hand: Hand } = $props();

  const match = $derived(hand.match);
  const view = $derived(match.view);
  const onTurn = $derived(view.result ? undefined : match.awaiting[0]);

  /** What the latest change put in my hand. Everyone else can see that at a glance. */
  let arrived = $state.raw<Face[]>([]);
  let known = untrack(() => view.hand.map(([handle]) => handle));
  $effect(() => {
    const fresh = view.hand.filter(([handle]) => !known.includes(handle));
    [known, arrived] = [view.hand.map(([handle]) => handle), fresh.map(([, face]) => face)];
  });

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
    const name = match.name(onTurn);
    if (match.around.seats[onTurn]?.stand_in) return `A stand-in plays for ${name}`;
    if (!match.around.seats[onTurn]?.online) return `Waiting for ${name}, who is away`;
    if (view.penalty) return `${name} faces ${penaltyName(view)}`;
    return view.color ? `${name}’s turn` : `${name} picks a colour`;
  });
</script>

<div class="centred" aria-live="polite">
  {#if match.around.isPaused}
    <h2>Paused</h2>
  {:else if hand.awaitsSecondTap}
    <h2 class="lit">Tap it again to play it</h2>
  {:else if hand.isMyTurn}
    <h2 class="lit">{mine}</h2>
  {:else if hand.canPlay}
    <h2 class="lit">You can jump in!</h2>
  {:else}
    <h2 class="wraps">{theirs}</h2>
  {/if}
  <small class="wraps">{lastMove(match.history, (seat) => match.who(seat))}</small>
  <span class="spoken">
    {arrived.length > 0 ? `New in your hand: ${list(arrived.map(faceName))}.` : ''}
  </span>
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
