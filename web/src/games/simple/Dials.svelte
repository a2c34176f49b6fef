<!-- @component One button for many offers, with a dial for each of their questions. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/messages.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Offer } from './choosing.svelte';

  const { offers, button }: { offers: Offer[]; button: Snippet<[Offer]> } = $props();

  let wanted = $state<string[]>([]);

  /** Each dial has only the answers that go with those before it. */
  const { dials, chosen } = $derived.by(() => {
    let left = offers;
    const dials = (offers[0]?.choices ?? []).map(([question], index) => {
      const all = left.map(({ choices }) => choices[index]?.[1] ?? '');
      const answers = all.filter((answer, place) => all.indexOf(answer) === place);
      const at = Math.max(0, answers.indexOf(wanted[index] ?? ''));
      left = left.filter((_, place) => all[place] === answers[at]);
      return { question, answers, at };
    });
    return { dials, chosen: left[0] };
  });
</script>

<div class="row dials">
  {#each dials as { question, answers, at }, index (index)}
    <div class="grow row well" role="group" aria-label={question}>
      <button
        class="icon-button"
        aria-label={t('simple-dial-previous')}
        disabled={at === 0}
        onclick={() => (wanted[index] = answers[at - 1] ?? '')}
      >
        <Icon name="back" size={18} />
      </button>
      <div class="grow centred answer">
        <small aria-hidden="true">{question}</small><b class="wraps" aria-live="polite">
          {answers[at]}
        </b>
      </div>
      <button
        class="icon-button"
        aria-label={t('simple-dial-next')}
        disabled={at === answers.length - 1}
        onclick={() => (wanted[index] = answers[at + 1] ?? '')}
      >
        <Icon name="next" size={18} />
      </button>
    </div>
  {/each}
</div>
{#if chosen}{@render button(chosen)}{/if}

<style>
  .dials {
    flex: 1 0 100%;
    flex-wrap: wrap;
    order: -1;
  }

  .well {
    flex-basis: 136px;
    gap: 0;
    padding: 2px 0;
    background: var(--felt);
  }

  small {
    margin: 0 -20px;
    font-size: 0.75rem;
    pointer-events: none;
  }

  b {
    font: 700 1.5rem/1.1 var(--serif);
  }

  :disabled {
    opacity: 0.3;
  }
</style>
