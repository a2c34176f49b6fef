<!-- @component The leaders' wins, adding up over the weeks. -->
<script lang="ts">
  import type { Standings } from '#generated/protocol';
  import { day } from '../lib/dates';
  import { isolate, t } from '../lib/messages.svelte';
  import { inARow } from '../lib/words';

  const { standings }: { standings: Standings } = $props();

  /** Each line has its own dashes too, so that colour never stands alone. */
  const PENS = [
    { colour: 'var(--circle)', dashes: 'none' },
    { colour: 'var(--wave)', dashes: '8 4' },
    { colour: 'var(--triangle)', dashes: '2 4' },
    { colour: 'var(--diamond)', dashes: '10 4 2 4' },
    { colour: 'var(--square)', dashes: '4 8' },
  ];
  const [LEFT, RIGHT, TOP, BOTTOM] = [30, 294, 8, 124];

  const { evenings } = $derived(standings);
  const [first = 0, last = 0] = $derived([evenings[0], evenings.at(-1)]);
  const lines = $derived(
    PENS.flatMap((pen, index) => {
      const person = standings.people[index];
      return person && person.wins > 0 ? { ...pen, ...person } : [];
    }),
  );
  const most = $derived(lines[0]?.wins ?? 1);
  const x = (index: number): number =>
    LEFT + ((RIGHT - LEFT) * ((evenings[index] ?? 0) - first)) / (last - first);
  const y = (wins: number): number => BOTTOM - ((BOTTOM - TOP) * wins) / most;
  const description = $derived(
    inARow(
      lines.map(({ name, wins, wins_by_evening: [start = 0] }, index) =>
        index === 0
          ? t('season-chart-leader', { first: day(first), last: day(last), name, start, wins })
          : t('season-chart-other', { name, start, wins }),
      ),
    ),
  );
</script>

{#if evenings.length > 1 && lines.length > 0}
  <figure class="paper stack">
    <figcaption><b>{t('season-chart')}</b></figcaption>
    <svg viewBox="0 0 300 144" role="img" aria-label={description}>
      {#each [0, most] as wins (wins)}
        <path class="rule" d="M{LEFT} {y(wins)}H{RIGHT}" />
        <text x={LEFT - 6} y={y(wins) + 4} text-anchor="end">{wins}</text>
      {/each}
      <text x={LEFT} y="141">{isolate(day(first))}</text>
      <text x={RIGHT} y="141" text-anchor="end">{isolate(day(last))}</text>
      {#each lines as { key, colour, dashes, wins_by_evening } (key)}
        <polyline
          stroke={colour}
          stroke-dasharray={dashes}
          points={wins_by_evening.map((wins, index) => `${x(index)},${y(wins)}`).join(' ')}
        />
      {/each}
    </svg>
    <ul class="chips">
      {#each lines as { key, name, colour, dashes } (key)}
        <li class="row">
          <svg width="26" height="4" aria-hidden="true">
            <polyline stroke={colour} stroke-dasharray={dashes} points="0,2 26,2" />
          </svg>
          <bdi class="clipped">{name}</bdi>
        </li>
      {/each}
    </ul>
  </figure>
{/if}

<style>
  figure {
    gap: 6px;
    padding: 12px;
  }

  /* Time runs from left to right in every language. An SVG takes no `dir`. */
  svg {
    direction: ltr;
  }

  polyline {
    fill: none;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  .rule {
    stroke: var(--paper-2);
  }

  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }

  ul {
    gap: 2px 14px;
    font-size: 0.875rem;
  }
</style>
