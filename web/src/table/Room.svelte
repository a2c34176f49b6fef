<!-- @component A table that I am at: its lobby or its match, under one bar or on a big screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import DeadEnd from '../home/DeadEnd.svelte';
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import { explain, UNREACHABLE } from '../net/refusals';
  import type { Entrance } from '../net/connection.svelte';
  import { enterTable } from '../net/current-table.svelte';
  import { profile } from '../net/profile.svelte';
  import { visitTo } from '../net/visits';
  import Banner from '../ui/Banner.svelte';
  import type { Game } from '../ui/game';
  import Opening from '../ui/Opening.svelte';
  import Screen from '../ui/Screen.svelte';
  import Unreachable from '../ui/Unreachable.svelte';
  import Asides from './Asides.svelte';
  import { attend } from './attend.svelte';
  import { LoadedGame } from './loaded-game.svelte';
  import MissedResult from './MissedResult.svelte';
  import { offerAt } from './offers';
  import TopBar from './TopBar.svelte';

  interface Props {
    code: string;
    entrance: Entrance;
    /** The game that it was playing when its link was opened, if that is known. */
    invitedTo?: Game;
  }

  const { code, entrance, invitedTo }: Props = $props();

  const RELOAD_MS = 5000;

  const table = untrack(() => enterTable(code, entrance));
  attend(table);

  const loaded = new LoadedGame(
    table,
    untrack(() => invitedTo),
  );
  const { game, screens, parts } = $derived(loaded);
  const totals = $derived(table.match ? screens.totals?.(table.match.view) : undefined);

  // Many TVs report 960 by 540.
  const isBig = new MediaQuery(
    '(min-width: 900px) and (min-height: 480px) and (orientation: landscape)',
  );
  $effect.pre(() => void (table.onTv = table.isPassive && isBig.current));

  $effect(() => {
    if (table.connection.gone?.code === 'left') untrack(() => route.home());
    else if (table.info && !table.isPassive) route.rename(table.info.code);
  });

  // Nobody is at a TV to reload it.
  $effect(() => {
    if (loaded.failure && table.isPassive && table.connection.isUp)
      setTimeout(() => location.reload(), RELOAD_MS);
  });

  // There is nobody to wait for, so there is no lobby.
  const shouldBegin = $derived(
    table.isSolo && table.isHost && table.connection.isUp && table.info?.status === 'lobby',
  );
  $effect(() => {
    if (shouldBegin) untrack(() => table.start());
  });

  // An evening opens in the lobby, unless this person has yet to see how the last match ended.
  const shouldReopen = $derived(!!table.me && table.connection.isUp && !!table.info?.left_over);
  $effect(() => {
    if (shouldReopen && untrack(() => visitTo(table.info?.id ?? '').unseenMatch === undefined))
      untrack(() => table.connection.post({ type: 'reopen' }));
  });

  const closeAside = (): void => void (table.aside = null);
  const replayed = $derived(table.info?.status === 'finished' ? table.info.deal?.id : undefined);
  // The next match must not begin behind a replay.
  $effect(() => {
    if (table.aside === 'replay' && !replayed) closeAside();
  });

  const hasRequests = $derived(!!(table.info?.newcomers.length || table.info?.claims.length));
  const needsSheets = $derived(
    table.recap !== undefined || (table.aside !== null && table.aside !== 'form-team'),
  );

  const offer = $derived(offerAt(table));
  /** A key must stay on show once it has been made, though it is then no longer on offer. */
  let hasOffered = $state(false);
  $effect(() => void (hasOffered ||= offer !== undefined));

  function inviteTo(team: string): void {
    table.send({ type: 'invite_to_team', team });
    profile.refresh().catch(() => undefined);
    closeAside();
  }
</script>

{#snippet match()}
  {#if table.info && parts}<parts.InMatch
      {table}
      info={table.info}
      {screens}
      Match={parts.Match}
    />{/if}
{/snippet}

{#if table.connection.gone ?? loaded.failure}
  <DeadEnd reason={table.connection.gone ?? loaded.failure ?? UNREACHABLE} />
{:else if table.aside === 'replay' && replayed}
  {#await import('../history/LoadedReplay.svelte') then { default: Replay }}
    <Replay id={replayed} onclose={closeAside} />
  {:catch}
    <DeadEnd reason={UNREACHABLE} />
  {/await}
{:else}
  <Screen>
    {#if table.connection.isBlocked}<Banner icon="warn" text={t('table-blocked')} />{/if}
    {#if !game}
      <p class="centred" role="status">{t('table-connecting')}</p>
    {:else if table.onTv}
      {#await import('./tv/Tv.svelte') then { default: Tv }}
        <Tv {table} {game} {screens} {totals} {match} />
      {:catch}
        <p class="centred" role="alert">{explain(UNREACHABLE)}</p>
      {/await}
    {:else}
      <TopBar {table} {game} {screens} hasTotals={totals !== undefined} />
      {#if table.info && hasRequests}
        {#await import('./Requests.svelte') then { default: Requests }}
          <Requests {table} info={table.info} />
        {:catch}
          <!-- Any other regular can answer. -->
        {/await}
      {/if}
      {#if table.info?.may_host && !(table.isOwner && table.person(table.info.host_key)?.online)}
        <Banner
          icon="host"
          text={t('table-host-absent', { name: table.hostName })}
          verb={t('table-host-tonight')}
          onclick={() => table.send({ type: 'take_host' })}
        />
      {/if}
      {#if profile.isOperator}
        {#await import('../operator/LinkNews.svelte') then { default: LinkNews }}
          <LinkNews />
        {:catch}
          <!-- The operator's page says the same. -->
        {/await}
      {/if}
      {#if hasOffered && table.info}
        {#await import('./Offers.svelte') then { default: Offers }}
          <Offers {offer} code={table.info.code} />
        {:catch}
          <!-- It is offered again next time. -->
        {/await}
      {/if}
      {#if table.info?.status !== 'lobby'}
        {@render match()}
      {:else if !table.isSolo}
        <Lobby {table} info={table.info} {game} {screens} />
      {/if}
    {/if}
  </Screen>
  <Asides {table} />
  <MissedResult {table} />
  {#if table.info && !table.onTv && needsSheets}
    {#await import('../season/Sheets.svelte')}<Opening />{:then { default: Sheets }}
      <Sheets {table} info={table.info} {totals} />
    {:catch}
      <Unreachable onclose={() => (closeAside(), table.dismissRecap())} />
    {/await}
  {/if}
  {#if table.aside === 'form-team'}
    {#await import('../account/FormTeam.svelte')}<Opening />{:then { default: FormTeam }}
      <FormTeam onformed={inviteTo} onclose={closeAside} />
    {:catch}
      <Unreachable onclose={closeAside} />
    {/await}
  {/if}
{/if}
