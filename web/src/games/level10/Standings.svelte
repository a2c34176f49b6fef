<!-- @component Everyone's level and total. -->
<script lang="ts">
  import type { Player } from '#generated/level10';
  import { t } from '../../lib/messages.svelte';
  import { briefList } from '../../lib/words';
  import Standings from '../../ui/Standings.svelte';
  import Card from './Card.svelte';
  import { cardName } from './names';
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

  function progress({ seat, status, level, completed }: Player): string {
    if (status === 'left') return t('level10-note-left', { level });
    if (completed === view.settings.levels.length) return t('level10-note-finished');
    if (match.outcome) return t('level10-note-reached', { level });
    return view.result?.lines[seat]?.moved_up
      ? t('level10-note-up', { level })
      : t('level10-note-stays', { level });
  }
</script>

<Standings {match} {lines} legend={t('level10-legend')}>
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
      <div
        class="held ltr"
        role="img"
        aria-label={t('level10-left-holding', { cards: briefList(held.map(cardName)) })}
      >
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
    width: fit-content;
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
