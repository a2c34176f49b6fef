<!-- @component The first three places, on steps that rise last to first. The standings say it in words. -->
<script lang="ts">
  import type { AnyMatch } from '../net/match.svelte';
  import Avatar from './Avatar.svelte';

  const { match }: { match: AnyMatch } = $props();

  const places = $derived(match.outcome?.places ?? []);
  const [first, second, third] = $derived([...new Set(places)].sort((a, b) => a - b));
</script>

<div class="podium" aria-hidden="true">
  {#each [second, first, third] as place, index (index)}
    {#if place !== undefined}
      <div class={['step', { first: place === first }]} style:--steps={[2, 3, 1][index]}>
        <div class="faces">
          {#each match.around.seats.filter((_, seat) => places[seat] === place) as seat (seat.key)}<Avatar
              {seat}
            />{/each}
        </div>
        <b>{place}</b>
      </div>
    {/if}
  {/each}
</div>

<style>
  .podium {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 4px;
    margin-bottom: 10px;
  }

  .step {
    --avatar: 20px;
    --wait: calc((var(--steps) - 1) * var(--slow) * 0.6);
    min-width: 76px;
  }

  .first {
    --avatar: 32px;
  }

  .faces {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    margin-bottom: 6px;
    animation: land var(--slow) calc(var(--wait) + var(--move)) var(--ease) backwards;
  }

  b {
    display: grid;
    place-items: center;
    height: calc(10px + var(--steps) * 13px);
    border-radius: 8px 8px 2px 2px;
    background: var(--paper-2);
    color: var(--ink);
    font: 700 18px/1 var(--serif);
    transform-origin: bottom;
    animation: rise var(--slow) var(--wait) var(--ease) backwards;
  }

  .first b {
    background: var(--lamp);
  }

  @media (max-height: 559px) {
    .podium {
      display: none;
    }
  }

  @keyframes rise {
    from {
      scale: 1 0;
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -28px;
    }
  }
</style>
