<!-- @component Above a card match: its pause, its turn timer, and stand-ins. -->
<script lang="ts">
  import type { TableMessage, ViewMessage } from '#generated/protocol';
  import type { LiveTable } from '../connection/table.svelte';
  import type { GameScreens } from '../games/game';
  import Countdown from '../parts/Countdown.svelte';
  import Icon from '../parts/Icon.svelte';
  import Sheet from '../parts/Sheet.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    view: ViewMessage;
    screens: GameScreens;
  }

  const { table, info, view, screens }: Props = $props();

  const absent = $derived(
    view.awaiting.find((seat) => info.seats[seat]?.online === false && !info.seats[seat].stand_in),
  );
  const isRunning = $derived(info.seats.some((seat) => seat.online && !seat.bot));
  const played = $derived(
    screens.narrate?.(
      view.stood_in ?? [],
      (seat) => (seat === view.seat ? 'Your stand-in' : table.name(seat)),
      view.view,
    ) ?? [],
  );
  /** The `acted` up to which I have read what was played for me. */
  let read = $state(-1);
  let reading = $state.raw<string[] | null>(null);
</script>

<div class="waiting stack">
  {#if info.tempo?.paused}
    <div class="row banner" role="status">
      <Icon name="pause" />
      <b class="grow wraps">
        {table.isHost ? 'You have' : `${table.name(info.host)} has`} paused the game
      </b>
      {#if table.isHost}<button
          class="button go"
          onclick={() => table.send({ type: 'pause', paused: false })}
        >
          Resume
        </button>{/if}
    </div>
  {:else if info.tempo?.turn_seconds && info.status === 'playing'}
    <!-- It keeps its place through a bot's turn, so that the table does not jump. -->
    <div class="row clock">
      {#if view.turn_ends !== undefined && isRunning}<Countdown
          {table}
          endsAt={view.turn_ends}
          seconds={info.tempo.turn_seconds}
        />{/if}
    </div>
  {/if}
  {#if played.length > 0 && read < view.acted}
    <div class="row banner" role="status">
      <Icon name="bot" /><b class="grow">A stand-in played for you</b>
      <button class="button" onclick={() => ([reading, read] = [played, view.acted])}>
        See what
      </button>
    </div>
  {:else if table.isHost && absent !== undefined && !info.tempo?.paused}
    <div class="row banner">
      <b class="grow clipped">{table.name(absent)} is away</b>
      <button
        class="button"
        onclick={() => table.send({ type: 'stand_in', key: info.seats[absent]?.key ?? 0 })}
      >
        Stand in now
      </button>
    </div>
  {/if}
</div>

{#if reading}
  <Sheet title="Played for you" onclose={() => (reading = null)}>
    <ol class="well">
      {#each reading as sentence, index (index)}<li class="item wraps">{sentence}</li>{/each}
    </ol>
    <button class="button go" onclick={() => (reading = null)}>Got it</button>
  </Sheet>
{/if}

<style>
  .waiting {
    flex: none;
    gap: 0;
    padding: 0 max(12px, (100% - var(--column)) / 2);
  }

  .clock {
    height: 20px;
    padding: 0 4px;
    font-size: 0.875rem;
  }

  .banner {
    --button-height: var(--tap);
    min-height: 52px;
    margin-bottom: 4px;
    padding: 4px 4px 4px 12px;
    border-radius: 18px;
    background: var(--night);
    font-size: 0.9375rem;
  }

  .banner .button {
    padding: 0 12px;
    font-size: 0.9375rem;
  }

  li {
    padding: 8px 0;
  }
</style>
