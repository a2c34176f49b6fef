<script lang="ts">
  import type { Revealed, RoundView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { inARow } from '../../lib/words';
  import Passage from '../../ui/Passage.svelte';
  import Letter from './Letter.svelte';
  import Lettered from './Lettered.svelte';
  import Option from './Option.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';
  import { letter } from './words';

  const { play, round }: { play: Play; round: RoundView } = $props();

  const backers = (option: number): Revealed[] =>
    round.revealed.filter((one) => one.final_choice === option);
  const movers = $derived(round.revealed.filter((one) => one.final_choice !== one.first));
  const isLast = $derived(round.number + 1 === play.view.rounds);
</script>

<div class="page stack">
  {#if round.decision}
    {const { option, decided_by, outcome } = $derived(round.decision)}
    <section class="paper stack wraps" aria-label={t('scenarios-result-outcome')}>
      <small>
        {inARow([
          play.isSolo ? t('scenarios-result-yours') : t('scenarios-result-groups'),
          t('scenarios-result-decider', { decider: decided_by }),
        ])}
      </small>
      <div class="row">
        <Letter {option} />
        <h3 class="grow"><Passage text={round.options[option] ?? ''} /></h3>
      </div>
      {#if outcome}<p dir="auto"><Passage text={outcome} /></p>{/if}
    </section>
  {/if}
  <h3 class="heading">{t('scenarios-result-movers')}</h3>
  <ul class="well">
    {#each movers as { seat, first, final_choice } (seat)}
      <li class="item">
        <b class="grow clipped">{play.name(seat)}</b>
        <span>
          <Lettered
            text={t('scenarios-result-move', {
              from: letter(first),
              to: letter(final_choice ?? first),
            })}
          />
        </span>
      </li>
    {:else}
      <li class="item">{t('scenarios-result-no-movers')}</li>
    {/each}
  </ul>
  <h3 class="heading">{t('scenarios-result-final')}</h3>
  {#each round.options as text, option (letter(option))}
    {const seats = $derived(backers(option).map(({ seat }) => seat))}
    <Option {option} {text}>
      <small class="backers">
        {seats.length === 0
          ? t('scenarios-nobody')
          : t('scenarios-result-backers', { count: seats.length, names: play.names(seats) })}
      </small>
    </Option>
  {/each}
</div>

<PhaseDock {play}>
  <button class="button go" onclick={() => play.act({ type: 'ready' })}>
    {isLast ? t('scenarios-result-ready-last') : t('scenarios-result-ready')}
  </button>
</PhaseDock>

<style>
  .stack {
    gap: 8px;
  }

  .paper p {
    font-size: 1.0625rem;
    line-height: 1.35;
  }

  .heading {
    padding: 6px 4px 0;
  }

  .backers {
    margin-top: 4px;
    font-weight: 700;
  }
</style>
