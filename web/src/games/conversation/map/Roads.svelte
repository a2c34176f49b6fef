<!-- @component Lanes and footpaths, with their days on milestones and the way home in amber. -->
<script lang="ts">
  import type { Road } from '#generated/conversation';
  import { curveThrough, laneOf, type Point } from './lanes';

  interface Props {
    roads: Road[];
    wayHome: string[];
    at: (town: string) => Point;
  }

  const { roads, wayHome, at }: Props = $props();

  function leadsHome({ between }: Road): boolean {
    const [one, other] = [wayHome.indexOf(between[0]), wayHome.indexOf(between[1])];
    return Math.min(one, other) >= 0 && Math.abs(one - other) === 1;
  }

  const lanes = $derived(
    roads.map((road) => ({
      ...laneOf(road, at(road.between[0]), at(road.between[1])),
      key: road.between.join(),
      days: road.days,
      homeward: leadsHome(road),
      shortcut: road.opened_by !== null,
    })),
  );
</script>

<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
  {#each lanes as { key, course, homeward, shortcut } (key)}
    {const d = $derived(curveThrough(course))}
    <g class={{ homeward, shortcut }}>
      <path class="verge" {d} />
      <path class="track" {d} />
    </g>
  {/each}
</svg>
{#each lanes as { key, milestone, days, homeward } (key)}
  <b
    class={['milestone', { homeward }]}
    style:left="{milestone[0]}%"
    style:top="{milestone[1]}%"
    aria-hidden="true"
  >
    {days}
  </b>
{/each}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  /* The course stretches with the land, but its width and dashes do not. */
  path {
    fill: none;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  g {
    --width: calc(2px + 1.5px * var(--zoom));
  }

  .verge {
    stroke: #a08658;
    stroke-width: calc(var(--width) + 2px);
  }

  .track {
    stroke: #faeecd;
    stroke-width: var(--width);
  }

  .shortcut path {
    stroke-dasharray: 2 8;
  }

  .shortcut .verge {
    --width: 2px;
    stroke: #6e513c;
  }

  .shortcut:not(.homeward) .track {
    stroke: none;
  }

  .homeward .verge {
    --width: calc(4px + 2px * var(--zoom));
    stroke: #8a5410;
  }

  .homeward .track {
    --width: calc(3px + 2px * var(--zoom));
    stroke: var(--lamp);
  }

  .shortcut.homeward path {
    stroke-dasharray: 3 11;
  }

  .milestone {
    position: absolute;
    width: 1.36em;
    border: 1px solid var(--ink-soft);
    border-radius: 0.7em 0.7em 2px 2px;
    background: #f1ede4;
    box-shadow: 0 2px 0 #29211c40;
    font: 700 calc(8px + 3px * var(--zoom)) / 1.3 var(--sans);
    text-align: center;
    translate: -50% -55%;
  }

  .milestone.homeward {
    background: var(--lamp);
  }
</style>
