<!-- @component Everyone's level and total. -->
<script lang="ts">
  import type { Player } from '#generated/level10';
  import Standings from '../../ui/Standings.svelte';
  import Card from './Card.svelte';
  import { cardName } from './cards';
  import type { Level10Match } from './turn.svelte';

  const { match }: { match: Level10Match } = $props();

  const view = $derived(match.view);
  const hasLeft = ({ status }: Player): number => Number(status === 'left');
  const lines = $derived(
    [...view.players]
      .sort((a, b) => hasLeft(a) - hasLeft(b) || b.completed - a.completed || a.points - b.points)
      .map((player) => ({
        seat: player.seat,
        note: progress(player),
        total: player.points,
        added: view.result?.play_off ? undefined : view.result?.lines[player.seat]?.points,
      })),
  );

  function progress(player: Player): string {
    if (player.status === 'left') return `left on level ${player.level}`;
    if (player.completed === view.settings.levels.length) return 'finished';
    if (match.outcome) return `reached level ${player.level}`;
    return `${view.result?.lines[player.seat]?.moved_up ? 'up to' : 'stays on'} level ${player.level}`;
  }
</script>

<Standings {match} {lines} legend="Points, low is good">
  {#snippet detail(seat)}
    {const completed = $derived(
      view.players.find((player) => player.seat === seat)?.completed ?? 0,
    )}
    <div class="row steps" aria-hidden="true">
      {#each view.settings.levels, index (index)}
        <i class={{ done: index < completed, current: index === completed }}></i>
      {/each}
    </div>
    {const held = $derived(view.result?.lines[seat]?.cards ?? [])}
    {#if held.length > 0}
      <div class="held" role="img" aria-label="Left holding {held.map(cardName).join(', ')}">
        {#each held as card, index (index)}<Card {card} />{/each}
      </div>
    {/if}
  {/snippet}
</Standings>

<style>
  .held {
    --card: 20px;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    margin-top: 6px;
  }

  .steps {
    flex-wrap: wrap;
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
</style>
