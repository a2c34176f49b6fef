<!-- @component One figure over time, as a column for each block of rounds. -->
<script lang="ts">
  import type { Figure } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { number, percent } from '../../lib/words';
  import type { Unit } from './names';

  const { label, figures, unit }: { label: string; figures: Figure[]; unit: Unit } = $props();
</script>

<div role="group" aria-label={label}>
  <div class="row">
    <span class="grow">{label}</span><small>{t('insight-trend-unit', { unit })}</small>
  </div>
  <ol class="row ltr">
    {#each figures as { share, count }, block (block)}
      <li>
        <b>{share === null ? '–' : percent(share)}</b>
        <i style:height="{(share ?? 0) * 56}px"></i>
        <small>{number(count)}</small>
      </li>
    {/each}
  </ol>
</div>

<style>
  ol {
    align-items: end;
    gap: 6px;
    min-height: 92px;
    overflow-x: auto;
  }

  li {
    flex: 1 0 36px;
    max-width: 72px;
    font-size: 0.8125rem;
    text-align: center;
  }

  i {
    display: block;
    min-height: 2px;
    border-radius: 4px 4px 0 0;
    background: var(--triangle);
  }
</style>
