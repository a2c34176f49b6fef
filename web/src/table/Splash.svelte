<!-- @component A big moment in big letters, clear of the hand and the piles. The prompt says it to screen readers. -->
<script lang="ts">
  import type { SeatInfo } from '#generated/protocol';
  import { splash } from '../cues/give.svelte';
  import Avatar from '../ui/Avatar.svelte';

  const { seats }: { seats: SeatInfo[] } = $props();

  const MAX_HEIGHT = 16;

  const clear = (): void => (splash.cue = undefined);
  // One from a replay, or from the last match, is not for this one.
  $effect.pre(clear);
</script>

{#key splash.cue}
  {#if splash.cue}
    {const { name, seat, words, height = 0 } = $derived(splash.cue)}
    <div
      class="splash"
      data-cue={name}
      style:--height={Math.min(height, MAX_HEIGHT)}
      aria-hidden="true"
      onanimationend={({ target, currentTarget }) => target === currentTarget && clear()}
    >
      <i></i>
      <p class="row"><Avatar seat={seats[seat ?? -1]} /><bdi>{words}</bdi></p>
    </div>
  {/if}
{/key}

<style>
  .splash {
    --avatar: 0.5em;
    --stock: var(--lamp);
    position: fixed;
    top: 44px;
    left: 50%;
    z-index: 2;
    width: max-content;
    max-width: 100%;
    color: var(--ink);
    font: 900 calc(36px + var(--height) * 2px) / 1 var(--sans);
    text-align: center;
    translate: -50%;
    pointer-events: none;
    animation: splash 1.3s both;
  }

  :global(.tv) .splash {
    top: 12%;
    font-size: calc(64px + var(--height) * 3px);
  }

  [data-cue='stack'],
  [data-cue='catch'] {
    --stock: var(--red);
    color: var(--paper);
  }

  [data-cue='level'] {
    --stock: var(--online);
  }

  [data-cue='dark'] {
    --stock: var(--purple);
  }

  p {
    position: relative;
    gap: 0.25em;
    padding: 0.2em 0.45em;
    border: 0.08em solid var(--paper);
    border-radius: 0.5em;
    background: var(--stock);
    box-shadow: 0 0.15em 0.5em #0009;
  }

  /* Rays that burst from behind it. */
  i {
    position: absolute;
    inset: calc(50% - 3.5em) calc(50% - 3.5em);
    border-radius: 50%;
    background: repeating-conic-gradient(var(--stock) 0 7deg, transparent 7deg 30deg);
    mask-image: radial-gradient(closest-side, #000 30%, transparent);
    animation: burst 0.7s var(--ease) both;
  }

  @keyframes splash {
    0% {
      opacity: 0;
      transform: scale(2.2) rotate(-14deg);
    }
    12% {
      opacity: 1;
      transform: scale(0.92) rotate(-2deg);
    }
    20%,
    82% {
      opacity: 1;
      transform: rotate(-4deg);
    }
    100% {
      opacity: 0;
      transform: translateY(-0.5em) rotate(-4deg);
    }
  }

  @keyframes burst {
    0% {
      transform: scale(0.3);
    }
    50% {
      opacity: 0.9;
    }
    100% {
      opacity: 0;
      transform: scale(1.3) rotate(25deg);
    }
  }
</style>
