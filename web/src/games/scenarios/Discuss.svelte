<script lang="ts">
  import type { RoundView, Speaker } from '#generated/scenarios';
  import Avatar from '../../ui/Avatar.svelte';
  import Card from './Card.svelte';
  import Letter from './Letter.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';
  import RunnerUp from './RunnerUp.svelte';

  const { play, round }: { play: Play; round: RoundView } = $props();

  function cue({ on, seat, option }: Speaker): string {
    const who = play.who(seat);
    if (on === 'runner_up')
      return `You all agree. ${who}: argue for ${option === null ? 'another option' : 'your runner-up'}.`;
    if (!play.isSolo) return `${who}: make the case.`;
    const words = round.arguments[option]?.[on];
    if (words) return `${who}: “${words}”`;
    return on === 'case' ? `${who} would choose this.` : `${who} has doubts about your choice.`;
  }
</script>

<div class="page stack">
  <Card {round} folded={round.twist !== null} />
  <h3>{play.isSolo ? 'The Panel says' : 'Who speaks'}</h3>
  <ol class="well" aria-label="Speakers">
    {#each round.speakers as speaker (`${speaker.on} ${speaker.seat}`)}
      <li class="item">
        <Avatar seat={play.face(speaker.seat)} />
        <span class={['grow wraps', { lit: speaker.seat === play.seat }]}>{cue(speaker)}</span>
        {#if speaker.option !== null}
          <small>
            {speaker.on === 'catch' ? 'against' : 'for'}
            <Letter option={speaker.option} />
          </small>
        {/if}
      </li>
    {/each}
  </ol>
  {#if play.isCast}
    <h3>Won over?<small>Tap any other option to make it your runner-up. It is private.</small></h3>
  {/if}
  <RunnerUp {play} {round} />
</div>

<PhaseDock {play}>
  <button class="button go" onclick={() => play.act({ type: 'ready' })}>
    Ready to decide{#if play.view.done.length > 0}&nbsp;· {play.view.done.length} of {play.view.cast
        .length}{/if}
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
