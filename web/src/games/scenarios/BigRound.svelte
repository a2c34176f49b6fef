<!-- @component A round on a big screen: the dilemma on one side, and who stands where on the other. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '#generated/engine';
  import type { RoundView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { inARow } from '../../lib/words';
  import Avatar from '../../ui/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Argument from './Argument.svelte';
  import Card from './Card.svelte';
  import Letter from './Letter.svelte';
  import Option from './Option.svelte';
  import type { Play } from './play.svelte';
  import RevealedPlayer from './RevealedPlayer.svelte';
  import { RevealPace } from './reveal-pace.svelte';

  const { play, round }: { play: Play; round: RoundView } = $props();

  const { phase, cast, done } = $derived(play.view);
  const reads = $derived(round.revealed.flatMap((one) => one.read_as));
  const hits = $derived(reads.filter(({ verdict }) => verdict === 'hit').length);
  // It keeps pace with the phones, so that it gives nothing away ahead of them.
  const pace = new RevealPace(
    untrack(() => play.match),
    () => (phase === 'reveal' ? round.revealed.length : 0),
  );
  const current = $derived(round.revealed.findLastIndex((_, place) => pace.hasReached(place)));
  const opened = $derived(
    round.revealed.filter((_, place) => pace.isOver || pace.hasOpened(place)),
  );
  const backers = (option: number): Seat[] =>
    opened.filter((one) => (one.final_choice ?? one.first) === option).map(({ seat }) => seat);
</script>

<div class="page">
  <div class="stack">
    {#if round.decision}
      <section class="paper stack wraps" aria-label={t('scenarios-result-outcome')}>
        <small>
          {inARow([
            t('scenarios-result-groups'),
            t('scenarios-result-decider', { decider: round.decision.decided_by }),
          ])}
        </small>
        <h2>
          <Letter option={round.decision.option} />
          <Passage text={round.options[round.decision.option] ?? ''} />
        </h2>
        {#if round.decision.outcome}<p dir="auto"><Passage text={round.decision.outcome} /></p>{/if}
      </section>
    {:else}
      <Card {round} folded={round.twist !== null || !pace.isOver} />
    {/if}
    {#if !pace.isOver && round.revealed[current]}
      <RevealedPlayer
        {play}
        player={round.revealed[current]}
        options={round.options}
        open={pace.hasOpened(current)}
      />
    {:else if phase === 'reveal'}
      <p class="wraps">
        {t('scenarios-reveal-hits', { count: hits, total: reads.length })}
        {#if round.surprise}
          <b class="lit">
            {t('scenarios-big-surprise')}
            {play.describeSurprise(round.surprise)}
          </b>
        {/if}
      </p>
    {:else if phase === 'discuss'}
      <p class="wraps">
        <Marked
          text={t('scenarios-big-speakers', {
            names: play.names(round.speakers.map(({ seat }) => seat)),
          })}
        />
      </p>
    {:else if phase !== 'result'}
      <ul class="chips" aria-label={t('scenarios-big-answered')}>
        {#each cast as seat (seat)}
          <li class={['row', { pending: !done.includes(seat) }]}>
            <Avatar seat={play.face(seat)} /><b class="clipped">{play.name(seat)}</b>
            {#if done.includes(seat)}<Icon name="tick" size={16} />{/if}
          </li>
        {/each}
      </ul>
    {/if}
  </div>
  <div class="stack options">
    {#each round.options as text, option (option)}
      {const argument = $derived(phase === 'discuss' ? round.arguments[option] : undefined)}
      <Option {option} {text}>
        <Argument {argument} />
        {#if opened.length > 0}<b class="backers lit">
            {play.names(backers(option)) || (pace.isOver ? t('scenarios-nobody') : '')}
          </b>{/if}
      </Option>
    {/each}
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: 16px;
  }

  .options {
    --argument-gap: 0;
    --argument-size: 0.8125rem;
    gap: 8px;
  }

  .backers {
    display: block;
    margin-top: 2px;
  }

  ul {
    --avatar: 13px;
    gap: 8px 14px;
  }

  li {
    gap: 6px;
  }

  .pending {
    opacity: 0.6;
  }
</style>
