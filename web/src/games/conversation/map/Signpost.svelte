<!-- @component A town's landmark, above a sign with its name and its people's symbols. -->
<script lang="ts">
  import type { Acquaintance, Town } from '#generated/conversation';
  import Icon from '../../../ui/Icon.svelte';
  import Passage from '../../../ui/Passage.svelte';
  import { inkOf, marksOf } from '../cards';
  import { picture } from './art';

  interface Props {
    town: Town;
    people: Acquaintance[];
    home: boolean;
    current: boolean;
    chosen: boolean;
  }

  const { town, people, home, current, chosen }: Props = $props();
</script>

<img src={picture(`towns/${town.id}`)} alt="" draggable="false" />
<span class={['sign', { current, chosen }]} style:--across={town.at[0] / 100}>
  <b class="row centred name">
    {#if home}<Icon name="host" size={11} />{/if}
    <Passage text={town.name} />
  </b>
  <span class="row centred people">
    {#each people as who (who.id)}
      <span class="row person">
        {#each who.main.flatMap(marksOf) as mark (mark)}
          <span style:color={inkOf(mark)}><Icon name={mark} size={10} /></span>
        {/each}
        {#if who.guest}<Icon name="tick" size={9} />{/if}
      </span>
    {/each}
    {#if town.inn}<Icon name="lamp" size={11} />{/if}
  </span>
</span>

<style>
  /* Its foot is tucked just behind the sign. */
  img {
    position: absolute;
    top: 16px;
    left: 50%;
    width: calc(42px * var(--zoom));
    height: calc(31.5px * var(--zoom));
    translate: -50% -100%;
  }

  /* One near the edge hangs inwards, and further if its name is long, so that it stays on the map. */
  .sign {
    --west: calc(var(--across) * var(--map-width));
    --east: calc(var(--map-width) - var(--west));
    position: relative;
    display: block;
    padding: 1px 4px 2px;
    border: 1px solid #8a6a45;
    border-radius: 6px;
    background: var(--paper);
    box-shadow: 0 2px 0 #29211c40;
    font-size: 0.75rem;
    line-height: 1.1;
    white-space: nowrap;
    translate: clamp(50% - var(--west), (0.5 - var(--across)) * 20%, var(--east) - 50%);
  }

  .current {
    background: var(--lamp);
  }

  .chosen {
    border-color: var(--ink);
    box-shadow: 0 0 0 2px var(--ink);
  }

  .name {
    gap: 3px;
  }

  .people {
    gap: 5px;
  }

  .person {
    gap: 1px;
  }
</style>
