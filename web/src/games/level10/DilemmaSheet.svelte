<!-- @component Asks what the wilds stand for, whom to skip, or whether a wild is really to go. -->
<script lang="ts">
  import { capitalize, count } from '../../lib/words';
  import Avatar from '../../ui/Avatar.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Tiles from './Tiles.svelte';
  import type { Dilemma, Turn } from './turn.svelte';
  import { shapeName } from './words';

  const { turn, dilemma }: { turn: Turn; dilemma: Dilemma } = $props();

  const TITLES = { way: 'Which way?', target: 'Who loses a turn?', wild: 'Discard your wild?' };

  const onclose = (): void => void (turn.dilemma = null);

  function decide(choose: () => void): void {
    choose();
    onclose();
  }
</script>

<Sheet title={TITLES[dilemma.kind]} {onclose}>
  {#if dilemma.kind === 'wild'}
    <p>It can stand for any number card, and the next player can take it.</p>
    <button class="button go" onclick={() => decide(dilemma.discard)}>Discard the wild</button>
    <button class="button" onclick={onclose}>Keep it</button>
  {:else}
    <div class="well">
      {#if dilemma.kind === 'way'}
        {#each dilemma.ways as way, index (index)}
          <button class="item" onclick={() => decide(way.choose)}>
            <b class="grow">
              {way.swaps ? 'Take the wild' : capitalize(shapeName(way.makes.shape))}
            </b>
            <Tiles group={way.makes} />
          </button>
        {/each}
      {:else}
        {#each dilemma.targets as { seat, choose } (seat)}
          {const player = $derived(turn.match.view.players.find((other) => other.seat === seat))}
          <button class="item" onclick={() => decide(choose)}>
            <Avatar seat={turn.match.around.seats[seat]} />
            <b class="grow wraps">{turn.match.name(seat)}</b>
            {#if player}<small>
                Level {player.level} · {count(player.cards, 'card')}{player.ally
                  ? ' · your team'
                  : ''}
              </small>{/if}
          </button>
        {/each}
      {/if}
    </div>
  {/if}
</Sheet>

<style>
  .item {
    flex-wrap: wrap;
    gap: 4px 12px;
    padding: 10px 0;
  }

  b {
    min-width: 80px;
  }
</style>
