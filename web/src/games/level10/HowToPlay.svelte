<script lang="ts">
  import Card from './Card.svelte';

  const LEVELS = [
    'Two sets of 3',
    'Set of 3, run of 4',
    'Set of 4, run of 4',
    'Run of 7',
    'Run of 8',
    'Run of 9',
    'Two sets of 4',
    '7 of one colour',
    'Set of 5, set of 2',
    'Set of 5, set of 3',
  ];
</script>

{#snippet example(cards: string, name: string, meaning: string)}
  <div class="row example">
    <div class="row cards">
      {#each cards.split(' ') as card, index (index)}<Card {card} />{/each}
    </div>
    <p class="grow"><b>{name}</b><small>{meaning}</small></p>
  </div>
{/snippet}

<p>
  Be the first through ten levels. Each round, collect the groups that your level asks for, lay them
  down, and get rid of the rest of your hand.
</p>

<h3>On your turn</h3>
<ol class="steps">
  <li><b>Draw</b> from the deck, or take the top discard.</li>
  <li>
    <b>Lay down</b> your level if you have all of it. Pick the cards for a group, then tap its slot. Nobody
    sees them until you lay down.
  </li>
  <li><b>Hit</b>, once you are down: pick cards and tap anyone’s group to add them.</li>
  <li><b>Discard</b> one card to end your turn.</li>
</ol>

<h3>Groups and special cards</h3>
{@render example('R7 G7 B7', 'Set', 'The same number, in any colours.')}
{@render example('Y3 B4 R5 G6', 'Run', 'Numbers in a row, in any colours.')}
{@render example('G2 G5 G9 G11', 'Colour', 'One colour, any numbers.')}
{@render example('W', 'Wild', 'Any number or colour. A group still needs one number card.')}
{@render example('S', 'Skip', 'Discard it, and the next player loses a turn.')}

<h3>The standard levels</h3>
<ol class="levels">
  {#each LEVELS as level, index (level)}<li><b>{index + 1}</b>{level}</li>{/each}
</ol>

<p>
  The host can list other levels under House rules. Those may also ask for a <b>colour run</b>,
  which is a run in one colour, or for all <b>evens</b> or all <b>odds</b>.
</p>

<h3>Scoring</h3>
<p>
  The round ends when someone has no cards left. Everyone who laid down moves up a level. Cards in
  your hand count against you: 5 points for a 1 to 9, 10 for a 10 to 12, 15 for a skip and 25 for a
  wild.
</p>
<p>Finish the last level to win. If several do it in the same round, the fewest points win.</p>

<style>
  .example {
    gap: 14px;
  }

  .cards {
    --card: 32px;
    gap: 3px;
    width: 137px;
  }

  .levels {
    columns: 2;
    font-size: 0.9375rem;
    line-height: 1.8;
  }

  .levels b {
    display: inline-block;
    width: 1.6em;
    color: var(--mist);
  }
</style>
