<script lang="ts">
  import type { Player } from '#generated/level10';
  import { t } from '../../lib/messages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Groups from './Groups.svelte';
  import { needsInBrief } from './needs';
  import type { Turn } from './turn.svelte';

  const { turn, player }: { turn: Turn; player: Player } = $props();

  const view = $derived(turn.match.view);
  const seat = $derived(turn.match.around.seats[player.seat]);
  const onTurn = $derived(view.turn === player.seat);
  const cards = $derived(view.result?.lines[player.seat]?.cards.length ?? player.cards);
  const standing = $derived.by(() => {
    if (player.status !== 'playing')
      return player.status === 'left' ? t('level10-row-left') : t('level10-row-sitting-out');
    if (view.result)
      return view.result.lines[player.seat]?.moved_up
        ? t('level10-row-moved-up')
        : t('level10-row-stays');
    if (player.marked) return t('level10-row-skipped');
    if (seat?.stand_in) return t('level10-row-stand-in');
    return seat?.online ? '' : t('level10-row-away');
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
          <span class="row cards" role="img" aria-label={t('level10-row-cards', { count: cards })}>
            <Icon name="hand" size={14} /><b>{cards}</b>
          </span>
        {/if}
      </div>
      <small>
        {t('level10-row-level', { level: player.level })} · {#if standing}<b>
            {standing}
          </b>{:else}{needsInBrief(player.needs)}{/if}
      </small>
    </div>
  </div>
  <Groups {turn} owner={player.seat}>
    {#if player.status === 'playing'}<small>
        {standing && !view.result ? needsInBrief(player.needs) : t('level10-row-not-down')}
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
    padding-block: 3px;
    padding-inline: 8px 5px;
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
    padding-inline-end: 8px;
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
      padding-block: 14px 0;
      padding-inline: 44px 0;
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
      padding-block: 6px 0;
      padding-inline: 36px 0;
    }
  }
</style>
