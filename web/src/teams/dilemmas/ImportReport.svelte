<!-- @component What came of an import: how many were added, and what was wrong with the rest. -->
<script lang="ts">
  import type { Imported } from '#generated/protocol';
  import { count } from '../../lib/words';

  const { imported }: { imported: Imported } = $props();

  const UNITS = { row: 'Row', line: 'Line', scenario: 'Dilemma' };

  const { added, known, faulty, faults } = $derived(imported);
</script>

<div class="paper stack wraps" role="status">
  <b>
    {count(added, 'dilemma')} added.
    {#if known > 0}{known} {known === 1 ? 'was' : 'were'} here already.{/if}
  </b>
  {#if faulty > 0}
    <ul class="stack" aria-label="Left out">
      {#each faults as { place, opening, error }, index (index)}
        <li>
          <b>{UNITS[place.unit]} {place.number}</b>
          {#if opening}<i><bdi>{opening}…</bdi></i>{/if}
          <small>{error.message}</small>
        </li>
      {/each}
    </ul>
    <small>
      {#if faulty > faults.length}And {faulty - faults.length} more.{/if}
      Mend these and try again. Nothing is added twice.
    </small>
  {/if}
</div>
