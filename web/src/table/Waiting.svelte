<!-- @component Above a card match: its pause, its turn timer, who is away, and a hint. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import type { Match } from '../net/match.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Countdown from '../ui/Countdown.svelte';
  import type { GameScreens } from '../ui/game';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    match: Match;
    screens: GameScreens;
  }

  const { table, info, match, screens }: Props = $props();

  const view = $derived(match.message);
  const absent = $derived(
    view.awaiting.find((seat) => info.seats[seat]?.online === false && !info.seats[seat].stand_in),
  );
  const isRunning = $derived(info.seats.some((seat) => seat.online && !seat.bot));
</script>

{#if info.tempo?.paused}
  <Banner
    icon="pause"
    text={table.isHost ? t('table-paused') : t('table-paused-by-host', { name: table.hostName })}
    verb={table.isHost ? t('table-resume') : undefined}
    main
    onclick={() => table.send({ type: 'pause', paused: false })}
  />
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
{#if match.hint !== undefined && screens.advise}
  <Banner
    icon="bulb"
    text={screens.advise(match.hint, (seat) => table.name(seat), view.view, match.actions)}
  />
{:else if table.isHost && absent !== undefined && !info.tempo?.paused}
  <Banner
    icon="clock"
    text={t('table-away', { name: table.name(absent) })}
    verb={t('table-stand-in-now')}
    onclick={() => table.send({ type: 'stand_in', key: info.seats[absent]?.key ?? 0 })}
  />
{/if}

<style>
  .clock {
    flex: none;
    height: 20px;
    padding: 0 max(16px, (100% - var(--column)) / 2);
    font-size: 0.875rem;
  }
</style>
