<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { deletedAt, nightOn } from '../lib/dates';
  import type { LiveTable } from '../net/table.svelte';
  import Dock from '../ui/Dock.svelte';
  import type { Game, GameScreens } from '../ui/game';
  import Icon from '../ui/Icon.svelte';
  import HouseRules from './HouseRules.svelte';
  import Invite from './Invite.svelte';
  import Seats from './Seats.svelte';
  import TakeSeat from './TakeSeat.svelte';
  import Teams from './Teams.svelte';
  import Tempo, { summarizeTempo } from './Tempo.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    game: Game;
    screens: GameScreens;
  }

  const { table, info, game, screens }: Props = $props();

  let open = $state<'rules' | 'tempo' | null>(null);
  const close = (): void => void (open = null);
  const plans = $derived.by(() => {
    if (info.night) return `Game night: ${nightOn(info.night)}`;
    if (info.lasts || info.kept_for === null) return 'Its name, and the next game night';
    return deletedAt(Date.now() / 1000 + info.kept_for);
  });
</script>

{#snippet setting(onclick: () => void, title: string, summary: string)}
  <button class="item rules" {onclick}>
    <span class="grow wraps"><b>{title}</b><small>{summary}</small></span>
    <Icon name="next" size={18} />
  </button>
{/snippet}

<div class="page lobby">
  {#if info.code && !(table.isPassive && info.hides_invitation)}<Invite {info} {game} />{/if}
  <div class="stack">
    <div class="row heading">
      <h3 class="grow">At the table</h3>
      <small>{info.dealt_in.length} of {info.max_players} seats</small>
    </div>
    <Seats {table} {info} />
    {#if info.max_teams > 0 && (table.isHost || info.teams > 0)}<Teams {table} {info} />{/if}
    {#if screens.LobbyNotes}<screens.LobbyNotes {table} />{/if}
    {#if screens.summarize || info.tempo}
      <div class="well">
        {#if screens.summarize}{@render setting(
            () => (open = 'rules'),
            'House rules',
            screens.summarize(info.settings),
          )}{/if}
        {#if info.tempo}{@render setting(
            () => (open = 'tempo'),
            'Timers and help',
            summarizeTempo(info.tempo, info),
          )}{/if}
      </div>
    {/if}
    {#if table.me}
      <div class="well">
        {#if info.matches_played > 0}
          {@render setting(() => (table.aside = 'standings'), 'Standings', `Season ${info.season}`)}
        {/if}
        {@render setting(() => (table.aside = 'table'), info.name ?? 'This table', plans)}
      </div>
    {/if}
  </div>
</div>

<Dock>
  {#if table.isHost}
    {#if !table.isDealtIn}<TakeSeat {table} {info} />{/if}
    <div class="row">
      <button class="button games" onclick={() => (table.aside = 'games')}>Other games</button>
      {#if !table.hasEnough}
        <button class="button grow" disabled>
          Invite someone{info.seats_bots ? ', or add a bot' : ' to start'}
        </button>
      {:else}
        <button class="button go grow" onclick={() => table.start()}>
          {info.picks_up
            ? 'Pick up the story'
            : `Start with ${info.dealt_in.length + table.absentees.length} players`}
        </button>
      {/if}
    </div>
  {:else}
    {#if table.isDealtIn}
      <p class="centred wraps">Waiting for <b>{table.hostName}</b> to start</p>
    {:else}
      <TakeSeat {table} {info} />
    {/if}
    {#if table.me}
      <button class="button" onclick={() => (table.aside = 'games')}>Suggest a game</button>
    {/if}
  {/if}
</Dock>

{#if open === 'rules'}<HouseRules {table} {info} {screens} onclose={close} />{/if}
{#if open === 'tempo' && info.tempo}<Tempo {table} tempo={info.tempo} onclose={close} />{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    align-items: start;
    gap: 16px;
  }

  /* A note can stick to the screen's edge in a column, and not in a grid's cell. */
  .stack {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  .heading {
    padding: 0 4px;
  }

  .rules {
    padding: 12px 0;
  }

  .games {
    max-width: 5.5em;
    padding: 0 10px;
    font-size: 0.9375rem;
  }

  @media (min-width: 900px) {
    .lobby {
      --column: 920px;
      --qr: 168px;
      grid-template-columns: 1fr 1fr;
      gap: 32px;
      padding-top: 5vh;
    }
  }
</style>
