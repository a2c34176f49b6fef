<!-- @component A panel with some figures as they stand, and their lines over the last minutes. -->
<script lang="ts" module>
  export interface Series {
    label: string;
    /** Oldest first. A `null` leaves a gap. */
    values: (number | null)[];
    /** If not the last of them. */
    now?: number;
  }
</script>

<script lang="ts">
  import { ceiling, figure, line, SAMPLES } from './plot';

  const { title, unit = '', series }: { title: string; unit?: string; series: Series[] } = $props();

  const top = $derived(ceiling(series.flatMap(({ values }) => values)));
</script>

<section class="paper stack" aria-label={title}>
  <h3>{title}</h3>
  <div class="row">
    {#each series as { label, values, now }, index (label)}
      <div class={['grow', { second: index > 0 }]} role="group" aria-label={label}>
        <small><i></i>{label}</small>
        <b>{figure(now ?? values.at(-1) ?? null, unit)}</b>
      </div>
    {/each}
  </div>
  <div aria-hidden="true">
    <small>{figure(top, unit)}</small>
    <svg viewBox="0 0 {SAMPLES - 1} 100" preserveAspectRatio="none">
      {#each series as { label, values }, index (label)}
        <path class={{ second: index > 0 }} d={line(values, top)} />
      {/each}
    </svg>
    <div class="row"><small class="grow">5 minutes ago</small><small>Now</small></div>
  </div>
</section>

<style>
  section {
    --hue: var(--triangle);
    gap: 8px;
  }

  .second {
    --hue: var(--diamond);
  }

  b {
    font-size: 1.5rem;
    font-variant-numeric: tabular-nums;
  }

  i {
    display: inline-block;
    width: 16px;
    margin-right: 6px;
    border-top: 2px solid var(--hue);
    vertical-align: middle;
  }

  .second i {
    border-top-style: dotted;
  }

  svg {
    width: 100%;
    height: 64px;
    margin-block: 2px;
    border-block: 1px solid #9995;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--hue);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  path.second {
    stroke-dasharray: 1 4;
  }
</style>
