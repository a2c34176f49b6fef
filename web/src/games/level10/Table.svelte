<!-- @component A round in play: the others above, the piles between, my hand under my thumb. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/messages.svelte';
  import { othersAfter } from '../../lib/seats';
  import CardBack from '../../ui/CardBack.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Flights from '../../ui/Flights.svelte';
  import TableLayout from '../../ui/TableLayout.svelte';
  import Buttons from './Buttons.svelte';
  import Card from './Card.svelte';
  import DilemmaSheet from './DilemmaSheet.svelte';
  import Hand from './Hand.svelte';
  import MyLevel from './MyLevel.svelte';
  import Piles from './Piles.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import Prompt from './Prompt.svelte';
  import { departuresOf, type Face, tripsOf } from './trips';
  import type { Turn } from './turn.svelte';

  const { turn }: { turn: Turn } = $props();

  const match = untrack(() => turn.match);
  const { view } = $derived(match);
  const others = $derived(othersAfter(match.view.players, ({ seat }) => seat === match.seat));
</script>

<TableLayout>
  <ul class={['scrolls', { crowded: view.players.length > 6 }]} aria-label={t('level10-others')}>
    {#each others as player (player.seat)}<PlayerRow {turn} {player} />{/each}
  </ul>
  <div class="middle row">
    <Piles {turn} />
    <Prompt {turn} />
  </div>
  {#snippet dock()}{#if !match.around.onTv}<Dock
        raised={turn.me !== undefined}
        lit={turn.stage !== null && !match.around.isPaused}
      >
        {#if turn.me?.status === 'playing'}
          <MyLevel {turn} me={turn.me} />
          <Hand {turn} />
          <Buttons {turn} />
        {:else if !match.outcome}
          <p class="centred">
            {t('level10-no-hand', { status: turn.me?.status ?? 'watching' })}
          </p>
        {/if}
      </Dock>{/if}{/snippet}
</TableLayout>

{#if turn.dilemma}<DilemmaSheet {turn} dilemma={turn.dilemma} />{/if}

<Flights
  {match}
  tripsOf={(events, next) => events.flatMap((event) => tripsOf(event, match.seat, next))}
  departuresOf={(action) => departuresOf(action, view)}
>
  {#snippet card(face: Face)}
    {#if face}<Card card={face} />{:else}<CardBack />{/if}
  {/snippet}
</Flights>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 4px;
    min-height: 0;
    margin-bottom: -8px;
    padding: 2px 10px 12px;
    overflow-y: auto;
    /* The fade says that there is more below. */
    mask-image: linear-gradient(to top, transparent, #000 14px);
    scroll-padding-bottom: 12px;
  }

  .middle {
    /* With `auto`, the piles are laid out twice at each move: once just to be measured. */
    flex: 1 0 0;
    justify-content: center;
    gap: 14px;
    padding: 8px 14px 10px;
    container-type: size;
    /* A size container does not grow with its prompt, so this grows with the text. */
    min-height: max(108px, 12rem - 84px);
  }

  @media (min-width: 720px) and (min-height: 560px) {
    ul {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      align-content: start;
      gap: 8px;
      padding-inline: max(16px, 50% - 740px);
    }

    .middle {
      gap: 32px;
      min-height: 130px;
    }
  }

  :global(.tv) ul {
    --tile: 20px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    padding-inline: 20px;
  }

  :global(.tv) .crowded {
    --tile: 13px;
    gap: 5px;
    padding-inline: 12px;
  }

  :global(.tv) .middle {
    gap: 32px;
    min-height: 150px;
  }

  @media (max-width: 18em) {
    .middle {
      flex-basis: auto;
      flex-wrap: wrap;
      container-type: inline-size;
      --cqh: 1.6px;
    }
  }
</style>
