<!-- @component A score sheet: with who is ready between rounds, and with places at the end. -->
<script lang="ts" module>
  import type { Seat } from '#generated/engine';

  export interface Line {
    seat: Seat;
    /** A few words beside the name. */
    note: string;
    total: number | undefined;
    /** What the last round added, if that means anything. */
    added?: number | undefined;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/messages.svelte';
  import type { AnyMatch } from '../net/match.svelte';
  import Avatar from './Avatar.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    match: AnyMatch;
    /** Best first. At the end, the outcome's places decide. */
    lines: Line[];
    legend: string;
    /** Goes under each name. */
    detail: Snippet<[Seat]>;
  }

  const { match, lines, legend, detail }: Props = $props();

  const place = ({ seat }: Line): number => match.outcome?.places[seat] ?? 0;
  const ranked = $derived([...lines].sort((a, b) => place(a) - place(b)));

  function readiness(seat: Seat): string {
    if (!match.awaiting.includes(seat)) return t('ui-readiness-ready');
    if (seat === match.seat) return t('ui-readiness-you');
    return match.around.seats[seat]?.online ? t('ui-readiness-not-yet') : t('ui-readiness-away');
  }
</script>

<section class="paper">
  <div class={['row legend', { inset: !match.outcome }]}>
    <small>{t('ui-standings')}</small>
    <small>{legend}</small>
  </div>
  <ol class={{ halved: match.around.onTv && lines.length > 4 }} aria-label={t('ui-standings')}>
    {#each ranked as line (line.seat)}
      {const seat = $derived(match.around.seats[line.seat])}
      <li class="item">
        {#if match.outcome}<b class="place">{place(line)}</b>{/if}
        <Avatar {seat} />
        <div class="grow">
          <div class="name">
            <b class="clipped"><bdi>{seat?.name}</bdi></b> <small>{line.note}</small>
          </div>
          {@render detail(line.seat)}
        </div>
        <div class="points">
          <b dir="ltr">{line.total}</b>
          {#if line.added !== undefined}<small>
              <span dir="ltr">{line.added < 0 ? '−' : '+'}{Math.abs(line.added)}</span>
            </small>{/if}
        </div>
        {#if !match.outcome}
          <div class="readiness">
            {#if !seat?.left}
              <span class={{ ready: !match.awaiting.includes(line.seat) }}>
                <Icon name="tick" size={16} />
              </span>
              <small>{readiness(line.seat)}</small>
            {/if}
          </div>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding: 12px 12px 2px;
  }

  .legend {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
  }

  .inset {
    padding-inline-end: 54px;
  }

  li {
    gap: 10px;
    padding: 9px 0;
  }

  .halved {
    columns: 2;
    column-gap: 32px;

    li {
      border: 0;
      break-inside: avoid;
    }
  }

  .place {
    flex: none;
    min-width: 14px;
    font: 700 1.25rem var(--serif);
    text-align: center;
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 5px;
  }

  .points {
    flex: none;
    text-align: end;
  }

  .points b {
    font-size: 1.375rem;
  }

  .readiness {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 2px;
    min-width: 44px;
    white-space: nowrap;
  }

  .readiness span {
    padding: 2px;
    border: 2px dashed var(--line);
    border-radius: 50%;
    color: transparent;
  }

  .readiness .ready {
    border-color: transparent;
    background: var(--green);
    color: var(--paper);
  }
</style>
