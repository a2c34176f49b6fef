<!-- @component A share as a bar, with the count that it rests on. -->
<script lang="ts">
  import type { Figure } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { percent } from '../../lib/words';
  import type { Unit } from './names';

  interface Props {
    label: string;
    figure: Figure;
    unit: Unit;
    /** For a figure that is there for comparison. */
    faint?: boolean;
    /** A range to mark under the bar, from 0 to 1. */
    band?: readonly [number, number];
  }

  const { label, figure, unit, faint = false, band }: Props = $props();

  /** For CSS, which cannot read a percentage as every language writes it. */
  const length = (share: number): string => `${Math.round(share * 100)}%`;
</script>

<div role="group" aria-label={label}>
  <div class="row">
    <span class="grow wraps"><bdi>{label}</bdi></span>
    <small>{t('insight-count', { unit, count: figure.count })}</small>
    {#if figure.share !== null}<b>{percent(figure.share)}</b>{/if}
  </div>
  {#if figure.share === null}
    <small class="empty">{t('insight-too-few')}</small>
  {:else}
    <div class="ltr">
      <div class="track"><i class={{ faint }} style:width={length(figure.share)}></i></div>
      {#if band}<div
          class="band"
          style:margin-left={length(band[0])}
          style:width={length(band[1] - band[0])}
        ></div>{/if}
    </div>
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
    text-align: end;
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
