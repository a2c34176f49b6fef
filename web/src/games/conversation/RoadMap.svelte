<!-- @component The Journey's country: its towns, open roads and people, and where I stand. -->
<script lang="ts">
  import type { SceneView, Town } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import { inARow } from '../../lib/words';
  import { told } from '../../net/passages.svelte';
  import Carrier from './map/Carrier.svelte';
  import type { Point } from './map/lanes';
  import Roads from './map/Roads.svelte';
  import Scenery from './map/Scenery.svelte';
  import Signpost from './map/Signpost.svelte';

  interface Props {
    map: Extract<SceneView, { kind: 'map' }>;
    here: string;
    lookingAt: string;
    onlook: (town: string) => void;
  }

  const { map, here, lookingAt, onlook }: Props = $props();

  /** The map on a 320 px phone, which the pictures' sizes are given for. */
  const SMALLEST = { width: 296, height: 250 };

  let width = $state(0);
  let height = $state(0);

  /** Pictures grow by one factor both ways, so that they keep their shape in any box. */
  const zoom = $derived(
    Math.max(1, Math.min((1.1 * width) / SMALLEST.width, height / SMALLEST.height, 1.7)),
  );

  const at = (id: string): Point => map.towns.find((town) => town.id === id)?.at ?? [0, 0];

  /** What the picture says of a town. */
  function describe({ id, inn }: Town): string {
    const roads = map.roads
      .filter(({ between }) => between.includes(id))
      .map(({ between, days }) => {
        const end = map.towns.find((town) => town.id !== id && between.includes(town.id));
        return t('conversation-map-road', { town: told(end?.name ?? ''), count: days });
      });
    return inARow([
      ...roads,
      inn && t('conversation-map-inn'),
      map.way_home.includes(id) && t('conversation-map-homeward'),
    ]);
  }
</script>

<div
  class="map ltr"
  role="group"
  aria-label={t('conversation-map')}
  style:--zoom={zoom}
  style:--map-width="{width}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="frame">
    <div class="land">
      <Scenery roomy={zoom > 1.2} />
      <Roads roads={map.roads} wayHome={map.way_home} {at} />
    </div>
  </div>
  <!-- Outside the frame, which would clip a focus ring or a sign in large text. -->
  <div class="land">
    {#each map.towns as town, index (town.id)}
      <button
        style:left="{town.at[0]}%"
        style:top="{town.at[1]}%"
        aria-label={told(town.name)}
        aria-describedby="town-{town.id}"
        aria-current={town.id === here}
        aria-pressed={town.id === lookingAt}
        onclick={() => onlook(town.id)}
      >
        <span id="town-{town.id}" dir="auto" hidden>{describe(town)}</span>
        <Signpost
          {town}
          people={map.people.filter((who) => who.town === town.id && who.patience > 0)}
          home={index === 0}
          current={town.id === here}
          chosen={town.id === lookingAt}
        />
      </button>
    {/each}
    <Carrier at={at(here)} />
  </div>
</div>

<style>
  .map {
    position: relative;
    flex: 1;
    min-height: 250px;
    color: var(--ink);
    --focus: var(--ink);
  }

  .frame {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--r-panel);
    background: #bccd86;
    /* Without this, Safari lets moved pictures show past round corners. */
    isolation: isolate;
  }

  /* What the percentages are of. Above it is open sea, and room for the lighthouse. */
  .land {
    position: absolute;
    inset: calc(50px * var(--zoom) - 30px) 0 0;
  }

  button {
    position: absolute;
    display: grid;
    align-content: start;
    width: max-content;
    min-width: var(--tap);
    min-height: var(--tap);
    padding-top: 15px;
    translate: -50% -22px;
  }
</style>
