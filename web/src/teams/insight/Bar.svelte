<!-- @component A share as a bar, with the count that it rests on. -->
<script lang="ts">
  import type { Figure } from '#generated/scenarios';
  import { count, percent } from '../../lib/words';

  interface Props {
    label: string;
    figure: Figure;
    /** What is counted, such as "read". */
    unit: string;
    /** For a figure that is there for comparison. */
    faint?: boolean;
    /** A range to mark under the bar, from 0 to 1. */
    band?: readonly [number, number];
  }

  const { label, figure, unit, faint = false, band }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <div class="row">
    <span class="grow wraps"><bdi>{label}</bdi></span>
    <small>{count(figure.count, unit)}</small>
    {#if figure.share !== null}<b>{percent(figure.share)}</b>{/if}
  </div>
  {#if figure.share === null}
    <small class="empty">Not enough rounds yet</small>
  {:else}
    <div class="track"><i class={{ faint }} style:width={percent(figure.share)}></i></div>
    {#if band}<div
        class="band"
        style:margin-left={percent(band[0])}
        style:width={percent(band[1] - band[0])}
      ></div>{/if}
  {/if}
</div>

<style>
  .row {
    align-items: baseline;
  }

  .row small {
    flex: none;
  }

  b {
    flex: none;
    min-width: 2.5em;
    text-align: right;
  }

  .track {
    height: 10px;
    margin-top: 4px;
    overflow: hidden;
    border-radius: 5px;
    background: var(--paper-2);
  }

  i {
    display: block;
    height: 100%;
    background: var(--triangle);
  }

  .faint {
    background: #a3978a;
  }

  .band {
    height: 6px;
    margin-top: 2px;
    border: 2px solid var(--ink-soft);
    border-top: 0;
  }

  .empty {
    font-style: italic;
  }
</style>
