<!-- @component One player at a time: how they were read, and then what they chose. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { RoundView } from '#generated/scenarios';
  import { capitalize } from '../../lib/words';
  import Card from './Card.svelte';
  import Option from './Option.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';
  import RevealedPlayer from './RevealedPlayer.svelte';
  import { RevealPace } from './reveal-pace.svelte';
  import { letter, signed } from './words';

  const { play, round }: { play: Play; round: RoundView } = $props();

  const pace = new RevealPace(
    untrack(() => play.match),
    () => round.revealed.length,
  );
  const { isOver } = $derived(pace);
  const reads = $derived(round.revealed.flatMap((one) => one.read_as));
  const mine = $derived(round.revealed.find(({ seat }) => seat === play.seat));

  let page = $state<HTMLElement>();
  $effect(() => {
    if (pace.beat > 0 && !prefersReducedMotion.current)
      page?.scrollTo({ top: page.scrollHeight, behavior: 'smooth' });
  });
</script>

<div class="page stack" aria-live="polite" bind:this={page}>
  <Card {round} folded />
  {#if play.isSolo}<small class="centred">
      {play.names(play.view.panel.map(({ seat }) => seat))} are scripted characters.
    </small>{/if}
  {#each round.revealed as player, place (player.seat)}
    {#if pace.hasReached(place)}<RevealedPlayer
        {play}
        {player}
        options={round.options}
        open={pace.hasOpened(place)}
      />{/if}
  {/each}
  {#if isOver}
    {#if round.mirror !== null}
      <section class="stack" aria-label="The Mirror">
        <h3>The Mirror {round.mirror === mine?.first ? 'saw you coming' : 'got you wrong'}</h3>
        <Option
          option={round.mirror}
          text={round.options[round.mirror] ?? ''}
          mark="A guess from your past choices"
        />
      </section>
    {/if}
    <section class="paper centred wraps" aria-label="This round">
      {#if round.surprise}
        {const { reader, subject, option, confidence } = $derived(round.surprise)}
        <small>The Surprise</small>
        <h3>
          {play.who(reader)} read {subject === play.seat ? 'you' : play.who(subject)} as {letter(
            option,
          )}, and said
          {capitalize(confidence)}.
        </h3>
      {/if}
      <p>
        {reads.filter(({ verdict }) => verdict === 'hit').length} of {reads.length} reads hit.
        {#if mine}<b>Your points: {signed(mine.points)}</b>{/if}
      </p>
    </section>
  {/if}
</div>

<PhaseDock {play}>
  {#if isOver}
    <button class="button go" onclick={() => play.act({ type: 'ready' })}>
      Ready to discuss
    </button>
  {:else}
    <button class="button" onclick={() => (pace.beat = Infinity)}>Show everyone</button>
  {/if}
</PhaseDock>

<style>
  .stack {
    gap: 8px;
  }

  .paper h3 {
    margin: 2px 0 8px;
  }

  section.stack h3 {
    padding: 4px 4px 0;
  }
</style>
