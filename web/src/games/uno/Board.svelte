<!--
@component The other players and the piles. They sit in a horseshoe, clockwise from my left; where
backs are shown they need room for their cards, and sit in rows.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '#generated/engine';
  import { t } from '../../lib/messages.svelte';
  import { othersAfter } from '../../lib/seats';
  import Counts from './Counts.svelte';
  import { cry } from './cries';
  import Piles from './Piles.svelte';
  import type { UnoMatch } from './play.svelte';
  import Rival from './Rival.svelte';

  const MAX_ALONG_THE_TOP = 5;

  const { match }: { match: UnoMatch } = $props();

  const view = $derived(match.view);
  const others = $derived(othersAfter(view.order, (seat) => seat === match.seat));
  const flank = $derived(
    view.backs ? 0 : Math.max(0, Math.ceil((others.length - MAX_ALONG_THE_TOP) / 2)),
  );
  const top = $derived(others.slice(flank, others.length - flank));

  let height = $state(0);
  let areRowsCut = $state(false);
  function measure(rows: HTMLElement): void {
    areRowsCut = !!view.backs && height > 0 && rows.scrollHeight > height + 1;
  }

  let cries = $state.raw<Record<Seat, { text: string }>>({});
  untrack(() => match).beforeEvents((events) => {
    const fresh = events.flatMap((event) => cry(event) ?? []);
    cries = { ...cries, ...Object.fromEntries(fresh.map((shout) => [shout.seat, shout])) };
  });
</script>

{#snippet rivals(seats: Seat[])}
  {#each seats as seat (seat)}<Rival {match} {seat} cry={cries[seat]} />{/each}
{/snippet}

<div
  class={['board scrolls ltr', { rows: view.backs, crowded: others.length > MAX_ALONG_THE_TOP }]}
  role="group"
  aria-label={t('uno-table')}
>
  {#if areRowsCut && others.length > 1}<Counts {match} seats={others} />{/if}
  <ul class={['top', { scrolls: view.backs }]} bind:clientHeight={height} {@attach measure}>
    {@render rivals(top)}
  </ul>
  <div class={['middle', { flanked: flank > 0 }]}>
    {#if flank > 0}<ul class="left">{@render rivals(others.slice(0, flank))}</ul>{/if}
    <Piles {match} />
    {#if flank > 0}<ul class="right">{@render rivals(others.slice(-flank))}</ul>{/if}
  </div>
</div>

<style>
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: 100%;
    max-width: 1000px;
    min-height: 0;
    margin: 0 auto;
    padding: 0 6px 4px;
    overflow: hidden auto;
  }

  ul {
    display: flex;
    justify-content: space-around;
  }

  .top {
    --seat: 104px;
    flex: none;
    padding-top: 6px;
  }

  .left {
    flex-direction: column-reverse;
  }

  .right {
    flex-direction: column;
  }

  .middle {
    display: flex;
    /* With `auto`, the piles are laid out twice at each move: once just to be measured. */
    flex: 1 0 0;
    min-height: 124px;
  }

  .flanked {
    flex-basis: auto;
  }

  .rows .top {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 310px), 1fr));
    grid-auto-rows: max-content;
    gap: 4px;
    min-height: 48px;
    padding: 2px 4px 12px;
    overflow-y: auto;
    /* The fade says that there is more below. */
    mask-image: linear-gradient(to top, transparent, #000 14px);
    scroll-padding-bottom: 12px;
  }

  .rows.crowded .top {
    grid-template-columns: repeat(auto-fit, minmax(max(160px, 18%), 1fr));
  }

  @media (max-width: 18em) {
    .board {
      flex: 1 0 auto;
    }

    .middle {
      min-height: 190px;
    }
  }
</style>
