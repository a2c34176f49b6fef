<!-- @component Appears once the table has waited a while for one or two others. -->
<script lang="ts">
  import type { LiveTable } from '../connection/table.svelte';
  import { list } from '../lib/words';
  import Icon from '../parts/Icon.svelte';

  const { table }: { table: LiveTable } = $props();

  const WAIT_MS = 8000;
  const REST_MS = 30_000;
  const MAX_NUDGED = 2;

  const laggards = $derived.by(() => {
    const { info, view } = table;
    if (
      !info ||
      !view ||
      view.seat === null ||
      info.tempo?.paused ||
      view.awaiting.includes(view.seat)
    )
      return [];
    const people = view.awaiting
      .flatMap((seat) => info.seats[seat] ?? [])
      .filter((seat) => !seat.bot && !seat.stand_in);
    return people.length > MAX_NUDGED ? [] : people;
  });
  const keys = $derived(laggards.map(({ key }) => key).join());

  let isDue = $state(false);
  $effect(() => {
    isDue = false;
    if (!keys) return;
    let timer = setTimeout(() => (isDue = true), WAIT_MS);
    const stop = table.listen(({ type }) => {
      if (type !== 'nudged') return;
      clearTimeout(timer);
      [isDue, timer] = [false, setTimeout(() => (isDue = true), REST_MS)];
    });
    return () => (stop(), clearTimeout(timer));
  });
</script>

{#if isDue}
  <button
    class="icon-button labelled"
    aria-label="Nudge {list(laggards.map(({ name }) => name))}"
    onclick={() => laggards.forEach(({ key }) => table.send({ type: 'nudge', key }))}
  >
    <Icon name="bell" size={20} /><span>Nudge</span>
  </button>
{/if}
