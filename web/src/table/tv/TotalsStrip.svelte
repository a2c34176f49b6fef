<!-- @component Everyone's points and the target, along the foot of a big screen. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import type { Totals } from '../../ui/game';

  const { table, totals }: { table: LiveTable; totals: Totals } = $props();
</script>

<ul class="chips" aria-label={t('tv-totals')}>
  {#each totals.lines as { seat, total } (seat)}
    <li class="row"><span class="clipped">{table.name(seat)}</span> <b dir="auto">{total}</b></li>
  {/each}
  <li class="goal">{totals.goal}</li>
</ul>

<style>
  ul {
    flex: none;
    justify-content: center;
    gap: 2px 20px;
    padding: 8px 24px;
    background: var(--well);
  }

  .row {
    gap: 6px;
  }

  span {
    max-width: 8em;
  }

  .goal {
    color: var(--mist);
  }
</style>
