<script lang="ts">
  import type { Face, Side } from '#generated/uno';
  import Card from './Card.svelte';
  import { lookOf } from './faces';

  const { twoSided = false }: { twoSided?: boolean } = $props();
</script>

{#snippet example(face: Face, meaning: string, side: Side = 'light')}
  <div class="row example">
    <Card {face} {side} />
    <p class="grow"><b>{lookOf(face).name}</b><small>{meaning}</small></p>
  </div>
{/snippet}

<p>Be the first to get rid of all your cards.</p>

<h3>On your turn</h3>
<ol class="steps">
  <li>
    <b>Play</b> a card that matches the top card’s colour, number or symbol. The cards that you can play
    are lifted.
  </li>
  <li>Or <b>draw</b> one. If it fits you may play it, and if not you pass.</li>
</ol>

<h3>UNO! and Caught!</h3>
<p>
  Tap <b>UNO!</b> when you have two cards or one. If someone gets down to one card without calling,
  tap <b>Caught!</b> quickly, and they draw two. Tap it for nothing, and it locks for three seconds.
</p>

<h3>Special cards</h3>
{@render example('green-skip', 'The next player misses a turn.')}
{@render example('yellow-reverse', 'Play changes direction.')}
{@render example('wild', 'Goes on anything. You name the colour.')}
{#if twoSided}
  {@render example('red-draw1', 'The next player draws one and misses a turn.')}
  {@render example('wild-draw2', 'Name the colour. The next player draws two and misses a turn.')}
  {@render example('blue-flip', 'Every card in the game turns over to its other side.')}
  <h3>On the dark side</h3>
  {@render example('pink-draw5', 'The next player draws five and misses a turn.')}
  {@render example('teal-skipall', 'You go again.')}
  {@render example(
    'wild-drawcolor',
    'Name a colour. The next player draws until they find it, and misses a turn.',
    'dark',
  )}
{:else}
  {@render example('red-draw2', 'The next player draws two and misses a turn.')}
  {@render example('wild-draw4', 'Name the colour. The next player draws four and misses a turn.')}
{/if}

<h3>Penalties</h3>
<p>
  Where stacking is on, you can answer a draw card with another, and the total passes to the next
  player.
</p>
<p>
  A wild draw card is honest only when you hold none of the colour in play. Usually no other is
  allowed. Where challenges are on, a bluffer who is challenged takes the penalty instead, and a
  wrong challenge costs two more cards.
</p>

<style>
  .example {
    --card: 36px;
    gap: 14px;
  }
</style>
