<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { deletedAt, nightOn } from '../lib/dates';
  import { isolate, t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Dock from '../ui/Dock.svelte';
  import type { Game, GameScreens } from '../ui/game';
  import Icon from '../ui/Icon.svelte';
  import Marked from '../ui/Marked.svelte';
  import Opening from '../ui/Opening.svelte';
  import Unreachable from '../ui/Unreachable.svelte';
  import Invite from './Invite.svelte';
  import Seats from './Seats.svelte';
  import TakeSeat from './TakeSeat.svelte';
  import Teams from './Teams.svelte';
  import { summarizeTempo } from './tempo-summary';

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
    if (info.night) return t('lobby-next-night', { date: nightOn(info.night) });
    if (info.lasts || info.kept_for === null) return t('lobby-table-hint');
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
      <h3 class="grow">{t('lobby-heading')}</h3>
      <small>
        {t('lobby-seats-taken', { taken: info.dealt_in.length, count: info.max_players })}
      </small>
    </div>
    <Seats {table} {info} />
    {#if info.max_teams > 0 && (table.isHost || info.teams > 0)}<Teams {table} {info} />{/if}
    {#if screens.LobbyNotes}<screens.LobbyNotes {table} />{/if}
    {#if screens.summarize || info.tempo}
      <div class="well">
        {#if screens.summarize}{@render setting(
            () => (open = 'rules'),
            t('lobby-rules'),
            screens.summarize(info.settings),
          )}{/if}
        {#if info.tempo}{@render setting(
            () => (open = 'tempo'),
            t('lobby-tempo'),
            summarizeTempo(info.tempo, info),
          )}{/if}
      </div>
    {/if}
    {#if table.me}
      <div class="well">
        {#if info.matches_played > 0}
          {@render setting(
            () => (table.aside = 'standings'),
            t('lobby-standings'),
            t('lobby-season', { season: info.season }),
          )}
        {/if}
        {@render setting(
          () => (table.aside = 'table'),
          isolate(info.name ?? t('lobby-this-table')),
          plans,
        )}
      </div>
    {/if}
  </div>
</div>

<Dock>
  {#if table.isHost}
    {#if !table.isDealtIn}<TakeSeat {table} {info} />{/if}
    <div class="row">
      <button class="button games" onclick={() => (table.aside = 'games')}>
        {t('lobby-other-games')}
      </button>
      {#if !table.hasEnough}
        <button class="button grow" disabled>
          {info.seats_bots ? t('lobby-invite-or-add-bot') : t('lobby-invite-to-start')}
        </button>
      {:else}
        <button class="button go grow" onclick={() => table.start()}>
          {info.picks_up
            ? t('lobby-pick-up-story')
            : t('lobby-start', { count: info.dealt_in.length + table.absentees.length })}
        </button>
      {/if}
    </div>
  {:else}
    {#if table.isDealtIn}
      <p class="centred wraps">
        <Marked text={t('lobby-waiting-for-host', { name: table.hostName })} />
      </p>
    {:else}
      <TakeSeat {table} {info} />
    {/if}
    {#if table.me}
      <button class="button" onclick={() => (table.aside = 'games')}>
        {t('lobby-suggest-game')}
      </button>
    {/if}
  {/if}
</Dock>

{#if open === 'rules'}
  {#await import('./HouseRules.svelte')}<Opening />{:then { default: HouseRules }}
    <HouseRules {table} {info} {screens} onclose={close} />
  {:catch}
    <Unreachable onclose={close} />
  {/await}
{:else if open === 'tempo'}
  {#await import('./Tempo.svelte')}<Opening />{:then { default: Tempo }}
    {#if info.tempo}<Tempo {table} tempo={info.tempo} onclose={close} />{/if}
  {:catch}
    <Unreachable onclose={close} />
  {/await}
{/if}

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
    min-width: min-content;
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
