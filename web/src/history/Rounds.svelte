<!-- @component The rounds of a finished match of Scenarios. -->
<script lang="ts">
  import type { PastRounds } from '#generated/protocol';
  import Card from '../games/scenarios/Card.svelte';
  import Option from '../games/scenarios/Option.svelte';
  import { letter } from '../games/scenarios/words';
  import { when } from '../lib/dates';
  import Page from '../ui/Page.svelte';

  const { past }: { past: PastRounds } = $props();
</script>

<Page title="Scenarios" subtitle={when(past.finished_at)} back="/history">
  {#each past.rounds as round (round.number)}
    <section class="stack" aria-label="Round {round.number + 1}">
      <h2>Round {round.number + 1}</h2>
      <Card {round} />
      {#each round.options as text, option (option)}
        {const decision = $derived(round.decision?.option === option ? round.decision : undefined)}
        <Option {option} {text} chosen={!!decision} mark={decision && 'What was decided'}>
          {#if decision?.outcome}<small dir="auto"><i>{decision.outcome}</i></small>{/if}
          {#each round.revealed.filter((one) => one.final_choice === option) as { seat, first, reason } (seat)}
            <small>
              <b>
                <bdi>{seat === past.seat ? 'You' : past.names[seat]}</bdi>
              </b>{#if first !== option}, from {letter(first)}{/if}{#if reason}: “<bdi>
                  {reason}
                </bdi>”{/if}
            </small>
          {/each}
        </Option>
      {/each}
    </section>
  {:else}
    <p class="centred">You had no part in a finished round of this game.</p>
  {/each}
</Page>

<style>
  section {
    gap: 8px;
  }

  h2 {
    padding: 8px 4px 0;
    font-size: 1.125rem;
  }

  small {
    margin-top: 4px;
    font-size: 0.875rem;
  }
</style>
