<!-- @component A round in play: the others round the middle, and what is mine under my thumb. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Face } from '#generated/simple';
  import { t } from '../../lib/messages.svelte';
  import { othersAfter } from '../../lib/seats';
  import Dock from '../../ui/Dock.svelte';
  import Flights from '../../ui/Flights.svelte';
  import { placeInRing } from '../../ui/ring';
  import TableLayout from '../../ui/TableLayout.svelte';
  import Card from './Card.svelte';
  import Cards from './Cards.svelte';
  import { Choosing, type SimpleMatch } from './choosing.svelte';
  import Controls from './Controls.svelte';
  import Player from './Player.svelte';
  import Prompt from './Prompt.svelte';
  import { departuresOf, tripsBetween } from './trips';
  import { fill } from './words';

  const props: { match: SimpleMatch } = $props();

  /** On a short screen, more than this many are drawn square. */
  const TALL_CARDS = 6;

  const match = untrack(() => props.match);
  const choosing = new Choosing(match);
  const isShort = new MediaQuery('max-height: 700px');

  const { view, seat: me } = $derived(match);
  const others = $derived(othersAfter([...view.scores.keys()], (seat) => seat === me));
  const middle = $derived(
    view.zones.filter(({ seat, cards }) => seat === null && cards.length > 0),
  );
  const mine = $derived(view.zones.filter(({ seat }) => me !== null && seat === me));
  const held = $derived(mine.flatMap(({ cards }) => cards).length);
  const widest = $derived(Math.max(4, ...middle.map(({ cards }) => cards.length)));
</script>

{#snippet centre()}
  <div class="middle" style:--across={widest} style:--rows={Math.max(1, middle.length)}>
    <div class="oval">
      <i data-place="deck"></i>
      {#each middle as zone, index (index)}<Cards
          {zone}
          {choosing}
          name={t('simple-middle')}
        />{/each}
    </div>
  </div>
{/snippet}

<span id="can-be-played" hidden>{t('simple-can-be-played')}</span>
{#if match.around.onTv}
  <div class="ring" role="group" aria-label={t('simple-table')}>
    {@render centre()}
    <ul>
      {#each others as seat (seat)}<Player
          {choosing}
          {seat}
          style={placeInRing(seat, others.length)}
        />{/each}
    </ul>
    <div class="prompt"><Prompt {choosing} /></div>
  </div>
{:else}
  <TableLayout>
    <div class="board scrolls" role="group" aria-label={t('simple-table')}>
      <ul class="ltr">
        {#each others as seat (seat)}<Player {choosing} {seat} />{/each}
      </ul>
      {@render centre()}
    </div>
    {#snippet dock()}
      <Dock raised lit={match.isAwaited && view.stage === 'play' && !match.around.isPaused}>
        {#if me !== null}
          <p class="tag own" data-place="seat-{me}">
            {t('simple-your-score', { score: view.scores[me] ?? 0 })}
            {#if view.notes[me]}<span class="lit" dir="auto">
                {fill(view.notes[me], (seat) => match.name(seat))}
              </span>{/if}
          </p>
        {/if}
        <Prompt {choosing} />
        {#if mine.length > 0}
          <div class={['mine scrolls', { many: held > 10 }]}>
            {#each mine as zone, index (index)}
              <Cards
                {zone}
                {choosing}
                name={t('simple-your-hand')}
                isHand={index === 0}
                squat={isShort.current && held > TALL_CARDS}
              />
            {/each}
          </div>
        {/if}
        {#if view.stage === 'play'}<Controls {choosing} />{/if}
      </Dock>
    {/snippet}
  </TableLayout>
{/if}

<Flights
  {match}
  tripsOf={(lines, next) => tripsBetween(view, next, lines, me)}
  departuresOf={(action) =>
    departuresOf(choosing.offers.find((offer) => offer.action === action)?.cards ?? [])}
>
  {#snippet card(face: Face | null)}<Card face={face ?? 'back'} />{/snippet}
</Flights>

<style>
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: 100%;
    max-width: 1000px;
    min-height: 0;
    margin: 0 auto;
    padding: 6px 6px 14px;
    overflow: hidden auto;
  }

  .board ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 6px 2px;
  }

  .middle {
    display: grid;
    flex: 1 0 calc(var(--rows) * 84px);
    place-items: center;
    container-type: size;
  }

  .oval {
    --card: clamp(
      44px,
      min(38 * var(--cqh) / var(--rows), (88 * var(--cqw)) / var(--across) - 8px),
      96px
    );
    position: relative;
    display: grid;
    place-content: center;
    gap: 8px;
    width: min(100%, var(--card) * 7);
    min-height: min(94 * var(--cqh), var(--card) * 3.1);
    border: 2px solid var(--line);
    border-radius: calc(var(--card) * 1.55);
    background: #ffffff0d;
  }

  /* Where a deal starts from, and a card heads for. */
  i {
    position: absolute;
    inset: 0;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    margin: auto;
  }

  .own {
    position: absolute;
    top: -13px;
    left: 50%;
    padding: 2px 10px;
    box-shadow: 0 0 0 1px var(--line);
    translate: -50%;
  }

  .mine {
    --card: clamp(44px, min(15vw, 7.4vh), 76px);
    --gap: 8px;
    display: grid;
    gap: 10px;
    max-height: 38vh;
    margin: 0 -10px;
    padding: 10px 4px 4px;
    overflow-y: auto;
  }

  .many {
    --card: clamp(44px, min((100vw - 40px) / 7, 7.4vh), 68px);
    --gap: 4px;
  }

  .ring {
    position: relative;
    flex: 1;
  }

  .ring .middle {
    position: absolute;
    inset: 22% 20% 20%;
  }

  .prompt {
    position: absolute;
    inset: auto 22% 16px;
  }

  @media (max-width: 18em) {
    .board {
      flex: 1 0 auto;
    }
  }
</style>
