<script lang="ts">
  import type { RoundView, Speaker } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { told } from '../../net/passages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Card from './Card.svelte';
  import Lettered from './Lettered.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';
  import RunnerUp from './RunnerUp.svelte';
  import { letter } from './words';

  const { play, round }: { play: Play; round: RoundView } = $props();

  const { cast, done } = $derived(play.view);

  function cue({ on, seat, option }: Speaker): string {
    const { name, you } = play.who(seat);
    if (on === 'runner_up')
      return option === null
        ? t('scenarios-cue-another', { name, you })
        : t('scenarios-cue-runner-up', { name, you });
    if (!play.isSolo) return t('scenarios-cue-case', { name, you });
    const words = round.arguments[option]?.[on];
    if (words) return t('scenarios-panel-quote', { name, words: told(words) });
    return on === 'case'
      ? t('scenarios-panel-for', { name })
      : t('scenarios-panel-against', { name });
  }
</script>

<div class="page stack">
  <Card {round} folded={round.twist !== null} />
  <h3>{play.isSolo ? t('scenarios-discuss-panel') : t('scenarios-discuss-who')}</h3>
  <ol class="well" aria-label={t('scenarios-discuss-speakers')}>
    {#each round.speakers as speaker (`${speaker.on} ${speaker.seat}`)}
      <li class="item">
        <Avatar seat={play.face(speaker.seat)} />
        <span class={['grow wraps', { lit: speaker.seat === play.seat }]}>{cue(speaker)}</span>
        {#if speaker.option !== null}
          <small>
            <Lettered
              text={t('scenarios-discuss-side', {
                side: speaker.on,
                letter: letter(speaker.option),
              })}
            />
          </small>
        {/if}
      </li>
    {/each}
  </ol>
  {#if play.isCast}
    <h3>{t('scenarios-won-over')}<small>{t('scenarios-discuss-hint')}</small></h3>
  {/if}
  <RunnerUp {play} {round} />
</div>

<PhaseDock {play}>
  <button class="button go" onclick={() => play.act({ type: 'ready' })}>
    {done.length > 0
      ? t('scenarios-discuss-ready-tally', { count: done.length, total: cast.length })
      : t('scenarios-discuss-ready')}
  </button>
</PhaseDock>

<style>
  .stack {
    --avatar: 16px;
    gap: 8px;
  }

  h3 {
    padding: 4px 4px 0;
  }

  h3 small {
    font-family: var(--sans);
  }

  .item {
    padding: 8px 0;
  }

  .item small {
    flex: none;
  }
</style>
