<!-- @component A table that I am at: its lobby or its match, under one bar. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { LiveTable } from '../connection/table.svelte';
  import type { Game, GameScreens } from '../games/game';
  import { route } from '../lib/route.svelte';
  import { chime } from '../lib/sound';
  import Screen from '../parts/Screen.svelte';
  import DeadEnd from './DeadEnd.svelte';
  import Lobby from './Lobby.svelte';
  import MissedResult from './MissedResult.svelte';
  import PlayAgain from './PlayAgain.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    code: string;
    watching: boolean;
    game: Game;
    screens: GameScreens;
  }

  const { code, watching, game, screens }: Props = $props();

  const table = untrack(() => new LiveTable(code, watching));
  onDestroy(() => table.close());

  const seat = $derived(table.view?.seat ?? null);
  const isAlone = $derived(table.isSolo);
  const awaited = $derived(!table.gone && seat !== null && table.view?.awaiting.includes(seat));

  $effect(() => {
    // Alone with one's own story, every turn is one's own.
    if (awaited && !isAlone) untrack(chime);
    document.title = awaited ? `● Your turn · ${game.name}` : `${game.name} · Parlor`;
    return () => (document.title = 'Parlor');
  });

  $effect(() => {
    if (table.gone?.code === 'left') untrack(() => route.home());
    else if (table.info) route.rename(table.info.code);
  });

  // There is nobody to wait for, so there is no lobby.
  const shouldBegin = $derived(isAlone && table.connected && table.info?.status === 'lobby');
  $effect(() => {
    if (shouldBegin) untrack(() => table.send({ type: 'start' }));
  });
</script>

{#if table.gone}
  <DeadEnd reason={table.gone} />
{:else}
  <Screen>
    <TopBar {table} {game} {screens} />
    {#if table.info?.status === 'lobby'}
      {#if !isAlone}<Lobby {table} info={table.info} {game} {screens} />{/if}
    {:else if table.info && table.view}
      {const info = $derived(table.info)}
      <screens.Match {table} first={table.view}>
        {#snippet afterMatch()}<PlayAgain {table} {info} />{/snippet}
      </screens.Match>
    {/if}
  </Screen>
  {#if table.missed}<MissedResult
      placings={table.missed}
      onclose={() => (table.missed = null)}
    />{/if}
{/if}
