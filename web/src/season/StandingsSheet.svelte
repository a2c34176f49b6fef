<!-- @component A table's standings: for tonight, a season or all time, and for one game or all. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Period, TableMessage } from '#generated/protocol';
  import { day } from '../lib/dates';
  import { list } from '../lib/words';
  import { isolate, t } from '../lib/messages.svelte';
  import { Fetched } from '../net/fetched.svelte';
  import { seasonApi, type StandingsFilter } from '../net/season';
  import type { LiveTable } from '../net/table.svelte';
  import Choice from '../ui/Choice.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Ranking from './Ranking.svelte';
  import SavePicture from './SavePicture.svelte';
  import WinsChart from './WinsChart.svelte';
  import { gameName } from './words';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  let filter = $state.raw<StandingsFilter>({ period: 'season', game: null, season: null });
  let isClosing = $state(false);

  /** Changes when there is something new to count. */
  const edition = $derived(`${info.code} ${info.season} ${info.matches_played}`);
  const fetched = new Fetched(() => {
    void edition;
    const [asked, code] = [filter, untrack(() => info.code)];
    return seasonApi.standings(code, asked).then((standings) => ({ asked, standings }));
  });
  const standings = $derived(fetched.value?.standings);
  const isCurrent = $derived(fetched.value?.asked === filter);
  const periods = $derived([
    { value: 'tonight', label: t('season-period-tonight') },
    { value: 'season', label: t('season-period-season', { season: filter.season ?? info.season }) },
    { value: 'all_time', label: t('season-period-all') },
  ] as const);
  const isWhole = $derived(isCurrent && filter.game === null && !!standings?.matches);
  const mayClose = $derived(
    table.isOwner &&
      isWhole &&
      filter.period === 'season' &&
      filter.season === null &&
      table.isBetweenMatches,
  );

  function closeSeason(): void {
    table.send({ type: 'close_season', season: standings?.season ?? 0 });
    onclose();
  }
</script>

<Sheet title={t('season-standings')} {onclose}>
  <Choice
    label={t('season-period')}
    options={periods}
    value={filter.period}
    onchange={(period: Period) => (filter = { period, game: null, season: null })}
  />
  {#if fetched.failure}
    <p role="alert">{fetched.failure}</p>
    <button class="button" onclick={() => fetched.refresh()}>{t('season-retry')}</button>
  {:else if !standings}
    <p class="centred" role="status">{t('season-counting')}</p>
  {:else}
    {#if standings.games.length > 1}
      <div class="chips" role="group" aria-label={t('season-filter-game')}>
        {#each [null, ...standings.games.map(({ game }) => game)] as game (game)}
          <button
            class="chip"
            aria-pressed={filter.game === game}
            onclick={() => (filter = { ...filter, game })}
          >
            {game ? gameName(game) : t('season-all-games')}
          </button>
        {/each}
      </div>
    {/if}
    {#if !isCurrent}
      <p class="centred counting" role="status">{t('season-counting')}</p>
    {:else if standings.matches === 0}
      <p class="paper centred">{t('season-no-matches')}</p>
    {:else}
      <Ranking {standings} />
      <WinsChart {standings} />
    {/if}
    {#if isWhole && (filter.period === 'tonight' || filter.season !== null)}
      <SavePicture recap={standings} name={info.name} />
    {/if}
    <div class="well">
      {#each standings.past_seasons as { season, champions, ended_at } (season)}
        <MenuItem
          icon="star"
          label={champions.length > 0
            ? t('season-past', { season, names: list(champions.map(isolate)) })
            : t('season-past-no-winner', { season })}
          hint={t('season-past-ended', { date: day(ended_at) })}
          onclick={() => (filter = { period: 'season', game: null, season })}
        />
      {/each}
      {#if mayClose}
        <MenuItem icon="seal" label={t('season-close')} onclick={() => (isClosing = true)} />
      {/if}
      <a class="item" href="/api/tables/{info.code}/results.csv" download>
        <Icon name="download" /><b>{t('season-download')}</b>
      </a>
    </div>
    <details>
      <summary>{t('season-how-counted')}</summary>
      <ul class="stack">
        <li>{t('season-counted-order')}</li>
        <li>{t('season-counted-partners')}</li>
        <li>{t('season-counted-cooperative')}</li>
        <li>{t('season-counted-bots')}</li>
        <li>{t('season-counted-leaving')}</li>
        <li>{t('season-counted-campaign')}</li>
        <li>{t('season-counted-evening')}</li>
      </ul>
    </details>
  {/if}
</Sheet>

{#if isClosing}
  <Confirm
    question={{
      title: t('season-close-title', { season: info.season }),
      consequence: t('season-close-consequence'),
      verb: t('season-close-confirm'),
      proceed: closeSeason,
    }}
    onclose={() => (isClosing = false)}
  />
{/if}

<style>
  .counting {
    min-height: 160px;
  }

  summary {
    padding: 12px 4px;
    cursor: pointer;
  }

  details ul {
    gap: 8px;
    padding: 0 4px;
    color: var(--mist);
    font-size: 0.9375rem;
  }
</style>
