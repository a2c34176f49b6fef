<!-- @component A table's match, with what every game has around it. It loads with the game's own screens. -->
<script lang="ts">
  import { type Component, untrack } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import { loadRefusals } from '../net/refusals';
  import type { LiveTable } from '../net/table.svelte';
  import type { GameScreens, MatchProps, Shout } from '../ui/game';
  import MissedMoves from './MissedMoves.svelte';
  import PlayAgain from './PlayAgain.svelte';
  import Curtain from './sharing/Curtain.svelte';
  import { hideBetweenTurns } from './sharing/hiding.svelte';
  import SharedDock from './sharing/SharedDock.svelte';
  import { speakTo } from './sharing/speaking.svelte';
  import Splash from './Splash.svelte';
  import TakeBack from './TakeBack.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    screens: GameScreens;
    Match: Component<MatchProps>;
  }

  const { table, info, screens, Match }: Props = $props();

  hideBetweenTurns(untrack(() => table));

  const { phone } = $derived(table);
  const shown = $derived(table.match ? [table.match] : []);
  /** Whether a shared phone shows nobody's hand, while the match goes on. */
  const isBetweenHands = $derived(
    (phone.seats.length === 1 || (phone.seats.length > 1 && !table.isBetweenMatches)) &&
      (table.match?.seat ?? null) === null,
  );
  const next = $derived.by(() => {
    if (phone.seats.length === 1) return phone.seats[0];
    return phone.holder ?? (phone.latest?.ready === undefined ? phone.awaited[0] : undefined);
  });
  const isCurtained = $derived(isBetweenHands && next !== undefined && !info.take_back);
  speakTo(
    untrack(() => table),
    () => (isCurtained ? next : phone.holder),
  );
  // A move may be refused at any moment from now on.
  $effect(loadRefusals);

  // They outlast the view that they came from, so that UNO! is there while the public one is on its way.
  let shouts = $state.raw<Shout[]>([]);
  $effect(() => {
    if (table.match)
      shouts = screens.shouts?.(table.match.view, phone.byRecency, table.seats) ?? [];
  });
</script>

{#each shown as match (match)}
  {#if info.tempo}<Waiting {table} {info} {match} {screens} />{/if}
  <MissedMoves tableId={info.id} {match} {screens} />
{/each}
<Splash seats={table.seats} />
{#if info.take_back}{#key info.take_back.id}<TakeBack {table} request={info.take_back} />{/key}{/if}
{#if isCurtained && next !== undefined}
  <Curtain {table} {screens} seat={next} />
{:else}
  <div class={{ public: isBetweenHands }}>
    {#each shown as match (match)}
      <Match {match} {table}>
        {#snippet afterMatch()}<PlayAgain {table} {info} />{/snippet}
      </Match>
    {:else}
      <div class="page"></div>
    {/each}
  </div>
{/if}
{#if isBetweenHands}<SharedDock
    {table}
    {shouts}
    {screens}
    passingTo={isCurtained ? next : undefined}
  />{/if}

<style>
  div:not(.page) {
    display: contents;
  }

  /* The game's own dock would be an onlooker's. */
  .public :global(.dock) {
    display: none;
  }
</style>
