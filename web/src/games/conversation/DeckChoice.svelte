<script lang="ts">
  import type { DeckChoice, Symbols } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Card from './Card.svelte';
  import Head from './Head.svelte';
  import Marks from './Marks.svelte';
  import { cardName } from './names';
  import { portrait } from './pictures';
  import type { ConversationMatch } from './talk.svelte';
  import { explainCard } from './words';

  interface Props {
    match: ConversationMatch;
    choices: DeckChoice[];
    other: string;
    theirs: Symbols | null;
  }

  const { match, choices, other, theirs }: Props = $props();

  let index = $state(0);
  const chosen = $derived(choices[index]);
</script>

<div class="page stack">
  <p class="row centred">
    {#if theirs}<span class="wraps">{t('conversation-deck-theirs', { name: other })}</span>
      <Marks symbols={theirs} />{:else}{t('conversation-deck-advice')}{/if}
  </p>
  {#each choices as choice, at (choice.id)}
    {const name = $derived(t('conversation-deck-name', { deck: choice.id, name: choice.name }))}
    <button
      class="well stack"
      aria-label={name}
      aria-describedby="deck-{at}"
      aria-pressed={at === index}
      onclick={() => (index = at)}
    >
      <span class="row">
        {#if portrait(choice.id)}<Head id={choice.id} />{/if}<b>{name}</b>
      </span>
      <span id="deck-{at}" hidden>{choice.cards.map(cardName).join('; ')}</span>
      <span class="row cards ltr">
        {#each choice.cards as card, place (place)}<Card {card} />{/each}
      </span>
      {#if at === index}
        {#each new Set(choice.cards.map(explainCard).filter(Boolean)) as meaning (meaning)}<small>
            {meaning}
          </small>{/each}
      {/if}
    </button>
  {/each}
</div>
<Dock>
  <button
    class="button go"
    onclick={() => chosen && match.act({ type: 'choose_deck', deck: chosen.id })}
  >
    {t('conversation-deck-take')}
  </button>
</Dock>

<style>
  .page {
    gap: 8px;
  }

  p {
    min-height: 28px;
  }

  .well {
    --head: 28px;
    gap: 6px;
    padding: 10px;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }

  .cards {
    --card: min((100vw - 72px) / 10, 46px);
    gap: 3px;
  }
</style>
