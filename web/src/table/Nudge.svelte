<!-- @component Appears once the table has waited a while for one or two others. -->
<script lang="ts">
  import { isolate, t } from '../lib/messages.svelte';
  import { list } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import Icon from '../ui/Icon.svelte';

  const { table }: { table: LiveTable } = $props();

  const WAIT_MS = 8000;

  const MAX_NUDGED = 2;

  const laggards = $derived.by(() => {
    const { info, match } = table;
    if (
      !info ||
      !match ||
      (match.seat === null && table.phone.seats.length === 0) ||
      table.isPaused ||
      info.adjourned ||
      info.take_back ||
      match.isAwaited ||
      table.phone.holder !== null ||
      table.phone.awaited.length > 0
    )
      return [];
    const people = match.awaiting
      .flatMap((seat) => info.seats[seat] ?? [])
      .filter((seat) => !seat.bot && !seat.stand_in);
    return people.length > MAX_NUDGED ? [] : people;
  });
  const keys = $derived(laggards.map(({ key }) => key).join());

  let isDue = $state(false);
  $effect(() => {
    isDue = false;
    if (!keys) return;
    const timer = setTimeout(() => (isDue = true), WAIT_MS);
    return () => clearTimeout(timer);
  });

  const restMs = $derived(Math.max(0, ...laggards.map(({ nudge_in }) => nudge_in ?? 0)));
  let isResting = $derived(restMs > 0);
  $effect(() => {
    const timer = setTimeout(() => (isResting = false), restMs);
    return () => clearTimeout(timer);
  });
</script>

{#if isDue && !isResting}
  <button
    class="icon-button labelled"
    aria-label={t('table-nudge-names', { names: list(laggards.map(({ name }) => isolate(name))) })}
    onclick={() => laggards.forEach(({ key }) => table.send({ type: 'nudge', key }))}
  >
    <Icon name="bell" size={20} /><span>{t('table-nudge')}</span>
  </button>
{/if}
