<!-- @component A round in play: the others around the piles, and my hand under my thumb. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Event, Face } from '#generated/uno';
  import { travelMs } from '../../lib/motion';
  import CardBack from '../../ui/CardBack.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Flights from '../../ui/Flights.svelte';
  import TableLayout from '../../ui/TableLayout.svelte';
  import Board from './Board.svelte';
  import Buttons from './Buttons.svelte';
  import Card from './Card.svelte';
  import Cards from './Cards.svelte';
  import ColorPicker from './ColorPicker.svelte';
  import { Hand, type UnoMatch } from './play.svelte';
  import Prompt from './Prompt.svelte';
  import Ring from './Ring.svelte';
  import SwapSheet from './SwapSheet.svelte';
  import { departuresOf, tripsOf } from './trips';

  const props: { match: UnoMatch } = $props();

  const match = untrack(() => props.match);
  const hand = new Hand(match);

  const isFlip = (events: Event[]): boolean => events.some(({ type }) => type === 'flipped');
  match.beforeEvents((events) => void (isFlip(events) && turnTheTableOver()));

  function turnTheTableOver(): void {
    const transform = ['perspective(230vw) rotateY(-75deg)', 'perspective(230vw) rotateY(0deg)'];
    document
      .querySelector('main')
      ?.animate({ transform }, { duration: travelMs() * 2, easing: 'ease-out' });
  }
</script>

{#if match.around.onTv}
  <Ring {hand} />
{:else}
  <TableLayout>
    <Board {match} />
    {#snippet dock()}
      <Dock raised lit={hand.isMyTurn && !match.around.isPaused}>
        {#if hand.colors}<ColorPicker question={hand.colors} />{/if}
        <!-- It stays in the page, because a live region that has just been added is not read out. -->
        <div class={{ spoken: hand.colors }}><Prompt {hand} /></div>
        {#if match.seat !== null}
          <Cards {hand} />
          <Buttons {hand} />
        {/if}
      </Dock>
    {/snippet}
  </TableLayout>
{/if}

{#if hand.targets}<SwapSheet {match} question={hand.targets} />{/if}

<Flights
  {match}
  tripsOf={(events, next) =>
    isFlip(events) ? [] : events.flatMap((event) => tripsOf(event, match.seat, next))}
  departuresOf={(action) => departuresOf(action, match.view)}
>
  {#snippet card(face: Face | null)}
    {#if face}<Card {face} side={match.view.side} />{:else}<CardBack />{/if}
  {/snippet}
</Flights>
