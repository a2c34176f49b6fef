<!-- @component A fanfare and one fall of confetti, for the end of a match. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { giveCues } from '../cues/give.svelte';
  import { travelMs } from '../lib/motion';
  import type { AnyMatch } from '../net/match.svelte';

  const { match }: { match: AnyMatch } = $props();

  const PIECES = 48;
  const HUES = ['lamp', 'pink', 'teal', 'paper', 'orange', 'purple'];

  $effect(() =>
    untrack(() => {
      const seat = match.outcome?.winners.find((winner) => winner === match.seat);
      giveCues(match, [{ name: 'podium', seat }]);
    }),
  );
</script>

{#if travelMs() > 0}
  <div aria-hidden="true">
    {#each { length: PIECES }, piece (piece)}
      <i
        style:background="var(--{HUES[piece % HUES.length]})"
        style:left="{(piece * 100) / PIECES}%"
        style:--late={Math.random()}
        style:--drift={Math.random() - 0.5}
      ></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 2;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -16px;
    width: 8px;
    height: 14px;
    border-radius: 2px;
    animation: fall calc(2.4s + var(--drift) * 1s) calc(var(--late) * 1.1s) ease-in both;
  }

  @keyframes fall {
    80% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translate(calc(var(--drift) * 160px), 90vh) rotate3d(1, var(--late), 0.6, 900deg);
    }
  }
</style>
