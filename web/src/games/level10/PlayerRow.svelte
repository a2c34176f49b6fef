<script lang="ts">
  import type { Player } from '#generated/level10';
  import Avatar from '../../ui/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Groups from './Groups.svelte';
  import type { Turn } from './turn.svelte';
  import { needsInBrief } from './words';

  const { turn, player }: { turn: Turn; player: Player } = $props();

  const view = $derived(turn.match.view);
  const seat = $derived(turn.match.around.seats[player.seat]);
  const onTurn = $derived(view.turn === player.seat);
  const cards = $derived(view.result?.lines[player.seat]?.cards.length ?? player.cards);
  const standing = $derived.by(() => {
    if (player.status !== 'playing')
      return player.status === 'left' ? 'Left the game' : 'Sitting out';
    if (view.result) return view.result.lines[player.seat]?.moved_up ? 'Moved up' : 'Stays';
    if (player.marked) return 'Skipped';
    if (seat?.stand_in) return 'Stand-in';
    return seat?.online ? '' : 'Away';
  });

  const isTarget = $derived(
    view.groups.find((_, index) => turn.fits('groups', index))?.owner === player.seat,
  );

  let row: HTMLElement;
  $effect(() => {
    if (onTurn || isTarget) row.scrollIntoView({ block: 'nearest' });
  });
</script>

<li
  class={['well', { 'on-turn': onTurn, out: player.status !== 'playing' }]}
  aria-current={onTurn}
  bind:this={row}
>
  <div class="row who">
    <span data-place="seat-{player.seat}"><Avatar {seat} /></span>
    <div>
      <div class="row name">
        <b class="clipped"><bdi>{seat?.name}</bdi></b>
        {#if player.status === 'playing'}
          <span class="row cards" role="img" aria-label="{cards} in hand">
            <Icon name="hand" size={14} /><b>{cards}</b>
          </span>
        {/if}
      </div>
      <small class="clipped">
        L{player.level} · {#if standing}<b>{standing}</b>{:else}{needsInBrief(player.needs)}{/if}
      </small>
    </div>
  </div>
  <Groups {turn} owner={player.seat}>
    {#if player.status === 'playing'}<small>
        {standing && !view.result ? needsInBrief(player.needs) : 'Not down yet'}
      </small>{/if}
  </Groups>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 4px;
    min-height: 52px;
    padding: 3px 5px 3px 8px;
    transition: box-shadow var(--move);
  }

  .on-turn {
    box-shadow: inset 0 0 0 2px var(--paper);
  }

  .out .who {
    opacity: 0.7;
  }

  .who {
    --avatar: 17px;
    flex: 1 1 7.375rem;
    min-height: 42px;
  }

  .who > span,
  .cards {
    flex: none;
  }

  .name {
    gap: 6px;
  }

  .cards {
    gap: 3px;
  }

  small b {
    color: var(--paper);
  }

  li > :global(div > small) {
    padding-right: 8px;
  }

  @media (min-width: 720px) and (min-height: 560px) {
    li {
      flex: 0 1 400px;
      align-content: start;
      justify-content: start;
      min-height: 108px;
      padding: 6px 10px;
    }

    .who {
      --avatar: 19px;
      flex-basis: 100%;
    }

    li > :global(div > small) {
      padding: 14px 0 0 44px;
    }
  }

  :global(.tv) li {
    flex: 0 1 calc(50% - 4px);
    align-content: start;
    justify-content: start;
    min-height: 98px;
    padding: 4px 10px;

    .who {
      flex-basis: 100%;
      font-size: 1.125rem;
    }
  }

  :global(.tv .crowded) li {
    flex-basis: calc(33.3% - 4px);
    min-height: 74px;
    padding: 0 6px 2px;

    .who {
      --avatar: 14px;
      min-height: 38px;
      font-size: 1rem;
    }

    > :global(div > small) {
      padding: 6px 0 0 36px;
    }
  }
</style>
