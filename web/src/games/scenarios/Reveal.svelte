<!-- @component One player at a time: how they were read, and then what they chose. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { RoundView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { afterPaint } from '../../lib/motion';
  import Card from './Card.svelte';
  import Option from './Option.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';
  import RevealedPlayer from './RevealedPlayer.svelte';
  import { RevealPace } from './reveal-pace.svelte';
  import { signed } from './words';

  const { play, round }: { play: Play; round: RoundView } = $props();

  const pace = new RevealPace(
    untrack(() => play.match),
    () => round.revealed.length,
  );
  const { isOver } = $derived(pace);
  const reads = $derived(round.revealed.flatMap((one) => one.read_as));
  const hits = $derived(reads.filter(({ verdict }) => verdict === 'hit').length);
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
      {t('scenarios-reveal-scripted', {
        names: play.names(play.view.panel.map(({ seat }) => seat)),
      })}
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
      <section class="stack" aria-label={t('scenarios-mirror')}>
        <h3>
          {round.mirror === mine?.first ? t('scenarios-mirror-right') : t('scenarios-mirror-wrong')}
        </h3>
        <Option
          option={round.mirror}
          text={round.options[round.mirror] ?? ''}
          mark={t('scenarios-mirror-guess')}
        />
      </section>
    {/if}
    <section class="paper centred wraps" aria-label={t('scenarios-reveal-round')}>
      {#if round.surprise}
        <small>{t('scenarios-surprise-title')}</small>
        <h3>
          {play.describeSurprise(round.surprise)}
        </h3>
      {/if}
      <p>
        {t('scenarios-reveal-hits', { count: hits, total: reads.length })}
        {#if mine}<b>{t('scenarios-reveal-points', { points: signed(mine.points) })}</b>{/if}
      </p>
    </section>
  {/if}
</div>

<PhaseDock {play}>
  {#if isOver}
    <button class="button go" onclick={() => play.act({ type: 'ready' })}>
      {t('scenarios-reveal-ready')}
    </button>
  {:else}
    <button class="button" onclick={() => afterPaint(() => (pace.beat = Infinity))}>
      {t('scenarios-reveal-all')}
    </button>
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
