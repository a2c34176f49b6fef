<!-- @component Everyone's points so far in this match, and what they are playing for. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import type { Totals } from '../ui/game';
  import Sheet from '../ui/Sheet.svelte';

  const { table, totals, onclose }: { table: LiveTable; totals: Totals; onclose: () => void } =
    $props();
</script>

<Sheet title={t('season-scores')} {onclose}>
  <p>{totals.goal}</p>
  <ol class="paper" aria-label={t('season-totals')}>
    {#each totals.lines as { seat, total, note } (seat)}
      <li class="item">
        <Avatar seat={table.seats[seat]} />
        <b class="grow clipped">{table.name(seat)}</b>
        {#if note}<small>{note}</small>{/if}
        <h2 dir="ltr">{total}</h2>
      </li>
    {/each}
  </ol>
</Sheet>

<style>
  ol {
    padding-block: 4px;
  }

  small {
    max-width: 40%;
    text-align: end;
  }

  h2 {
    flex: none;
  }
</style>
