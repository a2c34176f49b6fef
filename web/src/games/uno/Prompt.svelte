<!-- @component Whose turn it is, what I can do, and what just happened. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Face } from '#generated/uno';
  import { t } from '../../lib/messages.svelte';
  import { list } from '../../lib/words';
  import { faceName } from './names';
  import { costOf } from './penalty';
  import type { Hand } from './play.svelte';
  import { lastMove } from './words';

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
    if (view.penalty)
      return hand.canPlay
        ? t('uno-prompt-stack', costOf(view))
        : t('uno-prompt-take', costOf(view));
    if (view.drawn !== undefined)
      return hand.canPlay
        ? t('uno-prompt-play-drawn', { mayPass: hand.may('pass') })
        : t('uno-prompt-pass');
    if (hand.canPlay) return t('uno-prompt-your-turn');
    return hand.may('draw') ? t('uno-prompt-draw') : t('uno-prompt-stuck');
  });

  const theirs = $derived.by(() => {
    if (onTurn === undefined) return '';
    const name = match.name(onTurn);
    if (match.around.seats[onTurn]?.stand_in) return t('uno-prompt-stand-in', { name });
    if (!match.around.seats[onTurn]?.online) return t('uno-prompt-away', { name });
    if (view.penalty) return t('uno-prompt-faces', { name, ...costOf(view) });
    return view.color ? t('uno-prompt-their-turn', { name }) : t('uno-prompt-picking', { name });
  });
</script>

<div class="centred" aria-live="polite">
  {#if match.around.isPaused}
    <h2>{t('uno-prompt-paused')}</h2>
  {:else if hand.awaitsSecondTap}
    <h2 class="lit">{t('uno-prompt-tap-again')}</h2>
  {:else if hand.isMyTurn}
    <h2 class="lit">{mine}</h2>
  {:else if hand.canPlay}
    <h2 class="lit">{t('uno-prompt-jump-in')}</h2>
  {:else}
    <h2 class="wraps">{theirs}</h2>
  {/if}
  <small class="wraps">{lastMove(match.history, (seat) => match.who(seat))}</small>
  <span class="spoken">
    {arrived.length > 0 ? t('uno-arrived', { cards: list(arrived.map(faceName)) }) : ''}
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
