<!-- @component A bar and a number that run down to a moment in game time. -->
<script lang="ts">
  import type { Time } from '#generated/engine';
  import { t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';

  interface Props {
    table: LiveTable;
    endsAt: Time;
    /** What a full bar stands for. */
    seconds: number;
    stoppedAt?: Time | null;
  }

  const { table, endsAt, seconds, stoppedAt }: Props = $props();

  const TICK_MS = 250;

  let now = $state(0);
  $effect(() => {
    const [sent, received] = [table.match?.message.now ?? 0, performance.now()];
    now = sent;
    if (table.match?.message.time_waits) return;
    const ticking = setInterval(() => (now = sent + performance.now() - received), TICK_MS);
    return () => clearInterval(ticking);
  });

  const left = $derived(Math.max(0, endsAt - (stoppedAt ?? now)) / 1000);
</script>

<div class="track grow"><i style:width="{(100 * left) / seconds}%"></i></div>
<b role="timer">{t('ui-seconds-left', { seconds: Math.ceil(left) })}</b>

<style>
  .track {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--night);
  }

  i {
    display: block;
    height: 100%;
    background: var(--lamp);
    transition: width var(--move) linear;
  }

  b {
    min-width: 2.6em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
