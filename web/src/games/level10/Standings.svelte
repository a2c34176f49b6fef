<!-- @component Everyone's level and total: with who is ready between rounds, and places at the end. -->
<script lang="ts">
  import type { Player } from '#generated/level10';
  import Avatar from '../../parts/Avatar.svelte';
  import Icon from '../../parts/Icon.svelte';
  import type { Level10Match } from './turn.svelte';

  const { match }: { match: Level10Match } = $props();

  const view = $derived(match.view);
  const place = ({ seat }: Player): number => match.outcome?.places[seat] ?? 0;
  const hasLeft = ({ status }: Player): number => Number(status === 'left');
  const ranked = $derived(
    [...view.players].sort(
      (a, b) =>
        place(a) - place(b) ||
        hasLeft(a) - hasLeft(b) ||
        b.completed - a.completed ||
        a.points - b.points,
    ),
  );

  function progress(player: Player): string {
    if (player.status === 'left') return `left on level ${player.level}`;
    if (player.completed === view.settings.levels.length) return 'finished';
    if (match.outcome) return `reached level ${player.level}`;
    return `${view.result?.lines[player.seat]?.moved_up ? 'up to' : 'stays on'} level ${player.level}`;
  }

  function readiness(player: Player): string {
    if (player.ready) return 'Ready';
    if (player.seat === match.seat) return 'You';
    return match.table.info?.seats[player.seat]?.online ? 'Not yet' : 'Away';
  }
</script>

<section class="paper">
  <div class={['row legend', { inset: !match.outcome }]}>
    <small class="grow">Standings</small>
    <small>Points, low is good</small>
  </div>
  <ol aria-label="Standings">
    {#each ranked as player (player.seat)}
      {const seat = $derived(match.table.info?.seats[player.seat])}
      {const line = $derived(view.result?.lines[player.seat])}
      <li class="item">
        {#if match.outcome}<b class="place">{place(player)}</b>{/if}
        <Avatar {seat} />
        <div class="grow">
          <div class="name">
            <b class="clipped"><bdi>{seat?.name}</bdi></b> <small>{progress(player)}</small>
          </div>
          <div class="row steps" aria-hidden="true">
            {#each view.settings.levels as level, index (level)}
              <i class={{ done: index < player.completed, current: index === player.completed }}
              ></i>
            {/each}
          </div>
        </div>
        <div class="points">
          <b>{player.points}</b>
          {#if line && !view.result?.play_off}<small>+{line.points}</small>{/if}
        </div>
        {#if !match.outcome}
          <div class="readiness">
            {#if player.status !== 'left'}
              <span class={{ ready: player.ready }}><Icon name="tick" size={16} /></span>
              <small>{readiness(player)}</small>
            {/if}
          </div>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding: 12px 12px 2px;
  }

  .inset {
    padding-right: 54px;
  }

  li {
    gap: 10px;
    padding: 9px 0;
  }

  .place {
    flex: 0 0 14px;
    font: 700 1.25rem var(--serif);
    text-align: center;
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 5px;
  }

  .steps {
    gap: 2px;
    margin-top: 5px;
  }

  i {
    width: 11px;
    height: 11px;
    border-radius: 3px;
    background: var(--paper-2);
  }

  .done {
    background: var(--green);
  }

  .current {
    border: 2px solid;
    background: none;
  }

  .points {
    flex: none;
    text-align: right;
  }

  .points b {
    font-size: 1.375rem;
  }

  .readiness {
    display: grid;
    flex: 0 0 44px;
    justify-items: center;
    gap: 2px;
    white-space: nowrap;
  }

  .readiness span {
    padding: 2px;
    border: 2px dashed var(--line);
    border-radius: 50%;
    color: transparent;
  }

  .readiness .ready {
    border-color: transparent;
    background: var(--green);
    color: var(--paper);
  }
</style>
