<!-- @component A group's cards, small and side by side. A wild shows what it stands for. -->
<script lang="ts">
  import type { Group } from '#generated/level10';
  import { inkOf } from '../../ui/hues';
  import Icon from '../../ui/Icon.svelte';
  import { hueOf, numberOf } from './cards';

  const { group }: { group: Group } = $props();
  const shape = $derived(group.shape);
</script>

<span class="tiles ltr" aria-hidden="true">
  {#each group.cards as card, index (index)}
    {const hue = $derived(hueOf(card))}
    {#if hue}
      <b style:color={inkOf(hue)}>{numberOf(card)}<Icon name={hue} size="0.7em" /></b>
    {:else}
      <b class="wild">
        {#if shape.kind === 'color'}
          <Icon name={shape.color} size="0.8em" />
        {:else if shape.kind === 'run' || shape.kind === 'set'}
          {shape.kind === 'run' ? shape.low + index : shape.number}
        {/if}
        <Icon name="star" size="0.7em" />
      </b>
    {/if}
  {/each}
</span>

<style>
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    font-size: var(--tile, 17px);
  }

  b {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 1.35em;
    height: 2.35em;
    border-radius: 0.24em;
    background: var(--paper);
    letter-spacing: -0.06em;
    line-height: 1.18;
  }

  .wild {
    background: var(--wild);
    box-shadow: inset 0 0 0 1.5px;
    color: var(--paper);
  }
</style>
