<!-- @component A picture that takes the room that is left, with someone's words at its foot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type Mood, MOODS } from './mood';
  import { backdrop, portrait } from './pictures';

  interface Props {
    id: string;
    /** Who faces the player, if it is not whoever the backdrop belongs to. */
    partner?: string;
    mood?: Mood;
    children: Snippet;
  }

  const { id, partner = id, mood = 'calm', children }: Props = $props();
</script>

<div class="stage">
  <div class="picture ltr" style:background-image="url({backdrop(id)})">
    {#each Object.entries({ player: 'traveller', partner }) as [role, who] (role)}
      {#if portrait(who)}
        <div
          class="portrait {mood}"
          data-place={role}
          style:background-image="url({portrait(who)})"
          style:background-position-x="{MOODS.indexOf(mood) * 50}%"
        ></div>
      {/if}
    {/each}
  </div>
  <div class="paper words" aria-live="polite">{@render children()}</div>
</div>

<style>
  .stage {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    justify-content: center;
  }

  .picture {
    position: relative;
    flex: 1;
    min-height: 84px;
    max-height: 290px;
    overflow: hidden;
    border-radius: var(--r-panel);
    background: var(--well) center / cover;
  }

  /* They lean together as the talk warms, and draw back when it stumbles. */
  .portrait {
    --towards: -1;
    --apart: 22%;
    position: absolute;
    bottom: -3%;
    left: calc(50% - var(--towards) * var(--apart));
    height: 100%;
    aspect-ratio: 160 / 220;
    background-size: 300% 100%;
    translate: -50%;
    transform-origin: bottom;
    transition:
      left var(--slow) var(--ease),
      rotate var(--slow) var(--ease);
  }

  .portrait[data-place='player'] {
    --towards: 1;
  }

  .glad {
    --apart: 17%;
    rotate: calc(var(--towards) * 3deg);
  }

  .uneasy {
    --apart: 29%;
    rotate: calc(var(--towards) * -3deg);
  }

  .words {
    position: relative;
    margin: -22px 10px 0;
    padding: 8px 14px 10px;
    font: clamp(1rem, 2.2vh, 1.1875rem) / 1.22 var(--serif);
  }

  .words :global(small) {
    font-family: var(--sans);
  }

  .words :global(p + p) {
    margin-top: 6px;
  }

  /* On a small phone the row of cards needs the room. */
  @media (max-height: 620px) {
    .picture {
      min-height: 36px;
    }
  }
</style>
