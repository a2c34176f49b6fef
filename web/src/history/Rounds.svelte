<!-- @component The rounds of a finished match of Scenarios. -->
<script lang="ts">
  import type { PastRounds } from '#generated/protocol';
  import type { Revealed } from '#generated/scenarios';
  import { scenarios } from '../games/scenarios';
  import Card from '../games/scenarios/Card.svelte';
  import Option from '../games/scenarios/Option.svelte';
  import { letter } from '../games/scenarios/words';
  import { when } from '../lib/dates';
  import { t } from '../lib/messages.svelte';
  import Marked from '../ui/Marked.svelte';
  import Page from '../ui/Page.svelte';
  import Passage from '../ui/Passage.svelte';

  const { past }: { past: PastRounds } = $props();

  function describe({ seat, first, final_choice, reason }: Revealed): string {
    const who = { name: past.names[seat] ?? '', you: seat === past.seat };
    if (first === final_choice)
      return reason ? t('history-chose-because', { ...who, reason }) : t('history-chose', who);
    const change = { ...who, letter: letter(first) };
    return reason
      ? t('history-changed-because', { ...change, reason })
      : t('history-changed', change);
  }
</script>

<Page title={scenarios.name} subtitle={when(past.finished_at)} back="/history">
  {#each past.rounds as round (round.number)}
    {const title = $derived(t('history-round', { round: round.number + 1 }))}
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <Card {round} />
      {#each round.options as text, option (option)}
        {const decision = $derived(round.decision?.option === option ? round.decision : undefined)}
        <Option {option} {text} chosen={!!decision} mark={decision && t('history-decided')}>
          {#if decision?.outcome}<small><i><Passage text={decision.outcome} /></i></small>{/if}
          {#each round.revealed.filter((one) => one.final_choice === option) as choice (choice.seat)}
            <small><Marked text={describe(choice)} /></small>
          {/each}
        </Option>
      {/each}
    </section>
  {:else}
    <p class="centred">{t('history-no-rounds')}</p>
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
