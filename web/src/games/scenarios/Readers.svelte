<!-- @component Sync, which is everyone's, and then each reader's points. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import { percent } from '../../lib/words';
  import Avatar from '../../ui/Avatar.svelte';
  import Marked from '../../ui/Marked.svelte';
  import type { Play } from './play.svelte';
  import { average, plain } from './words';

  const { play }: { play: Play } = $props();

  const { sync, best_readers, mode } = $derived(play.view);
  const readers = $derived(
    play.view.players
      .map((player, seat) => ({
        ...player,
        seat,
        merit: player.points / (mode === 'campaign' ? player.reads || 1 : 1),
      }))
      .filter(({ standing }) => standing !== 'left')
      .sort((a, b) => Number(b.ranked) - Number(a.ranked) || b.merit - a.merit),
  );
</script>

{#if sync.reads > 0}
  <section class="paper row" aria-label={t('scenarios-sync')}>
    <h1>{percent(sync.hits / sync.reads)}</h1>
    <p class="grow">
      <b>{t('scenarios-sync')}</b>
      <small>
        {t('scenarios-sync-detail', {
          count: sync.hits,
          total: sync.reads,
          chance: percent(sync.chance / sync.reads),
        })}
      </small>
    </p>
  </section>
{/if}
<ol class={['well', { spread: play.table.onTv }]} aria-label={t('scenarios-points')}>
  {#each readers as { seat, points, reads, ranked, merit } (seat)}
    <li class="item">
      <Avatar seat={play.face(seat)} />
      <b class="grow clipped">{play.name(seat)}</b>
      {#if best_readers.includes(seat) && !play.isSolo}<span class="tag on">
          {t('scenarios-best-reader')}
        </span>{/if}
      {#if mode !== 'campaign'}
        <b dir="ltr">{plain(points)}</b>
      {:else if ranked}
        <span class="figure">
          <Marked text={t('scenarios-points-a-read', { points: average(merit) })} />
        </span>
      {:else}
        <small>{t('scenarios-unranked', { count: reads })}</small>
      {/if}
    </li>
  {/each}
</ol>

<style>
  .paper {
    gap: 16px;
  }

  h1 {
    flex: none;
    font-size: 2.75rem;
  }

  .paper b {
    font: 700 1.25rem var(--serif);
  }

  .spread {
    columns: 240px;
    column-gap: 32px;

    li {
      border: 0;
      break-inside: avoid;
    }
  }

  /* Beside a tag, the figure takes a line of its own before the name is squeezed out. */
  .item {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: 2px;
    padding-block: 4px;
  }

  .item .grow {
    min-width: 3em;
  }

  .figure {
    flex: none;
  }
</style>
