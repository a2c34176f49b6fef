<!-- @component The painted country. The ground stretches to fit, and what stands on it does not. -->
<script lang="ts">
  import { picture } from './art';
  import type { Point } from './lanes';

  /** Where each thing has its foot, in percent of the land. The sea runs on above 0. */
  // prettier-ignore
  const PLACES: Record<string, Point[]> = {
    waves: [[6, 12], [29, -4], [71, -2], [94, 12], [5, -5], [93, -7]],
    ship: [[18, 5]],
    whale: [[83, 5]],
    peaks: [[55, 39], [63, 40]],
    pines: [[3, 40], [18, 48], [14, 55], [22, 57], [95, 91], [88, 99]],
    oaks: [[80, 103], [96, 102]],
    hills: [[69, 60]],
    windmill: [[9, 92]],
    hay: [[22, 94]],
    sheep: [[58, 23]],
    reeds: [[96, 43], [94, 67], [81, 75], [91, 79]],
    ford: [[39, 99]],
    heron: [[96, 75]],
  };

  /** These would crowd a small map. */
  // prettier-ignore
  const EXTRAS: Record<string, Point[]> = {
    hills: [[49, 57]],
    orchard: [[73, 79], [43, 75]],
    pines: [[2, 52]],
    sheep: [[42, 23]],
    flowers: [[25, 67], [35, 84], [66, 26], [58, 51], [52, 100], [27, 34]],
    salt: [[88, 36]],
  };

  const { roomy }: { roomy: boolean } = $props();

  /** Far things first, so that near ones stand in front. */
  const things = $derived(
    [...Object.entries(PLACES), ...(roomy ? Object.entries(EXTRAS) : [])]
      .flatMap(([name, places]) => places.map(([x, y]) => ({ name, x, y })))
      .sort((one, other) => one.y - other.y),
  );
</script>

<img class="ground" src={picture('terrain')} alt="" />
{#each things as { name, x, y } (`${x},${y}`)}
  <img class="thing" src={picture(`scenery/${name}`)} alt="" style:left="{x}%" style:top="{y}%" />
{/each}

<style>
  img {
    position: absolute;
    pointer-events: none;
  }

  /* As in its viewBox: it runs on past the land, to fill the margins. */
  .ground {
    top: -30%;
    width: 100%;
    height: 145%;
  }

  .thing {
    width: calc(26px * var(--zoom));
    height: calc(26px * var(--zoom));
    translate: -50% -100%;
  }
</style>
