<!-- @component Everyone's points so far in this match, and what they are playing for. -->
<script lang="ts">
  import type { LiveTable } from '../net/table.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import type { Totals } from '../ui/game';
  import Sheet from '../ui/Sheet.svelte';

  const { table, totals, onclose }: { table: LiveTable; totals: Totals; onclose: () => void } =
    $props();
</script>

<Sheet title="Scores" {onclose}>
  <p>{totals.goal}</p>
  <ol class="paper" aria-label="Totals">
    {#each totals.lines as { seat, total, note } (seat)}
      <li class="item">
        <Avatar seat={table.seats[seat]} />
        <b class="grow clipped">{table.name(seat)}</b>
        {#if note}<small>{note}</small>{/if}
        <h2>{total}</h2>
      </li>
    {/each}
  </ol>
</Sheet>

<style>
  ol {
    padding-block: 4px;
  }

  small,
  h2 {
    flex: none;
  }
</style>
