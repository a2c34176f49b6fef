<!-- @component A face. A `squat` one is square, for where there is little height. -->
<script lang="ts">
  import type { Face } from '#generated/simple';
  import { t } from '../../lib/messages.svelte';
  import CardBack from '../../ui/CardBack.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import { inkOn, paint } from '../../ui/hues';
  import { drawingOf } from './faces';

  const { face, squat = false }: { face: Face; squat?: boolean } = $props();

  const MARKS = {
    C: 'M12 1a5 5 0 0 1 4.2 7.7 5.2 5.2 0 1 1-2.9 8.5q.3 3.3 2.7 5.8H8q2.4-2.5 2.7-5.8a5.2 5.2 0 1 1-2.9-8.5A5 5 0 0 1 12 1',
    D: 'M12 0q4 7 9.5 12Q16 17 12 24q-4-7-9.5-12Q8 7 12 0',
    S: 'M12 1c6 6 10 8.5 10 13a4.8 4.8 0 0 1-8.7 2.7q.3 3.5 2.7 6.3H8q2.4-2.8 2.7-6.3A4.8 4.8 0 0 1 2 14C2 9.5 6 7 12 1',
    H: 'M12 23C5 16 1 12.5 1 8a5.7 5.7 0 0 1 11-2 5.7 5.7 0 0 1 11 2c0 4.5-4 8-11 15',
  };
  /** Each digit is a place in a grid of three by three. */
  const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

  const drawing = $derived(drawingOf(face));
  const height = $derived(squat || drawing.kind === 'die' ? 60 : 84);
</script>

{#if drawing.kind === 'back'}
  <CardBack />
{:else}
  <svg viewBox="0 0 60 {height}" class={drawing.kind} style:--tall={height / 60} aria-hidden="true">
    {#if drawing.kind === 'playing'}
      {const isCourt = $derived('JQK'.includes(drawing.rank))}
      {#if isCourt}<rect
          x="3"
          y="3"
          width="54"
          height={height - 6}
          rx="5"
          fill="none"
          stroke="#d9b25a"
          stroke-width="2"
        />{/if}
      <g fill={'DH'.includes(drawing.suit) ? 'var(--red)' : 'var(--ink)'}>
        <text x="30" y={squat ? 29 : 37} font-size={squat ? 31 : 36}>
          {t('simple-rank-letter', drawing)}
        </text>
        <path
          d={MARKS[drawing.suit]}
          transform={squat ? 'translate(18 32)' : 'translate(15 46) scale(1.25)'}
        />
      </g>
    {:else if drawing.kind === 'plain'}
      {const { hue, text } = $derived(drawing)}
      {const size = $derived(Math.min(34, 84 / text.length))}
      {#if hue}
        <rect x="3" y="3" width="54" height={height - 6} rx="5" fill={paint(hue)} />
        <Glyph name={hue} x={30} y={height - 14} size={16} color={inkOn(hue)} />
      {/if}
      <text
        x="30"
        y={height / 2 + size * 0.35 - (hue ? 8 : 0)}
        font-size={size}
        fill={hue ? inkOn(hue) : 'var(--ink)'}
      >
        {text}
      </text>
    {:else if drawing.pips === undefined}
      <rect x="4" y="4" width="52" height="52" rx="10" fill="var(--wild)" />
      <text x="30" y="42" font-size="34" fill="var(--lamp)">?</text>
    {:else}
      {#each [...(PIPS[drawing.pips] ?? '')].map(Number) as place (place)}
        <circle
          cx={15 + (place % 3) * 15}
          cy={15 + Math.floor(place / 3) * 15}
          r="5.5"
          fill="var(--ink)"
        />
      {:else}
        <text x="30" y="42" font-size="34" fill="var(--ink)">{drawing.pips}</text>
      {/each}
    {/if}
  </svg>
{/if}

<style>
  svg {
    width: var(--card, 56px);
    height: calc(var(--card, 56px) * var(--tall));
    border-radius: calc(var(--card, 56px) * 0.12);
    background: var(--paper);
    box-shadow: var(--shadow);
    font-weight: 900;
    text-anchor: middle;
  }

  .die {
    border-radius: 22%;
  }
</style>
