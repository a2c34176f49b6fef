<!-- @component A table's standings: for tonight, a season or all time, and for one game or all. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Period, TableMessage } from '#generated/protocol';
  import { day } from '../lib/dates';
  import { list } from '../lib/words';
  import { isolate } from '../lib/messages.svelte';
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

  const RULES = [
    'Most wins comes first. Between equals, the better average place does.',
    'Partners each get their side’s win, and are not compared head to head. A shared win is a win for each.',
    'A cooperative game is a win for everyone or for nobody. Like any match in which all finish level, it gives no place.',
    'Bots take up places, and have no line. What a stand-in plays for you counts as yours.',
    'Someone who leaves a match has played it, has not won it, and comes last.',
    'A Campaign counts once, when it ends. A match that is given up counts for nobody.',
    'An evening is over once six hours pass with no match finished.',
  ];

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
    { value: 'tonight', label: 'Tonight' },
    { value: 'season', label: `Season ${filter.season ?? info.season}` },
    { value: 'all_time', label: 'All time' },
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

<Sheet title="Standings" {onclose}>
  <Choice
    label="When"
    options={periods}
    value={filter.period}
    onchange={(period: Period) => (filter = { period, game: null, season: null })}
  />
  {#if fetched.failure}
    <p role="alert">{fetched.failure}</p>
    <button class="button" onclick={() => fetched.refresh()}>Try again</button>
  {:else if !standings}
    <p class="centred" role="status">Counting…</p>
  {:else}
    {#if standings.games.length > 1}
      <div class="chips" role="group" aria-label="Game">
        {#each [null, ...standings.games.map(({ game }) => game)] as game (game)}
          <button
            class="chip"
            aria-pressed={filter.game === game}
            onclick={() => (filter = { ...filter, game })}
          >
            {game ? gameName(game) : 'All games'}
          </button>
        {/each}
      </div>
    {/if}
    {#if !isCurrent}
      <p class="centred counting" role="status">Counting…</p>
    {:else if standings.matches === 0}
      <p class="paper centred">No match has been finished in this time.</p>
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
          label="Season {season}: {list(champions.map(isolate)) || 'no winner'}"
          hint="Ended {day(ended_at)}"
          onclick={() => (filter = { period: 'season', game: null, season })}
        />
      {/each}
      {#if mayClose}
        <MenuItem icon="seal" label="Close the season" onclick={() => (isClosing = true)} />
      {/if}
      <a class="item" href="/api/tables/{info.code}/results.csv" download>
        <Icon name="download" /><b>Download all results (CSV)</b>
      </a>
    </div>
    <details>
      <summary>How it is counted</summary>
      <ul class="stack">
        {#each RULES as rule (rule)}<li>{rule}</li>{/each}
      </ul>
    </details>
  {/if}
</Sheet>

{#if isClosing}
  <Confirm
    question={{
      title: `Close season ${info.season}?`,
      consequence:
        'Its winner is crowned on every screen, and its standings are kept. Everyone starts the next season from nothing.',
      verb: 'Close it',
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
