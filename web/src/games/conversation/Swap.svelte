<!-- @component Take one of the partner's cards, in place of one of mine. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Marks from './Marks.svelte';
  import Picker from './Picker.svelte';
  import type { ConversationMatch } from './talk.svelte';
  import { explainCard } from './words';

  interface Props {
    match: ConversationMatch;
    from: string;
    offer: string[];
    deck: string[];
    /** Those whom the deck has yet to suit. */
    listeners: { name: string; symbols: string; main?: readonly string[] }[];
  }

  const { match, from, offer, deck, listeners }: Props = $props();

  let take = $state<number | null>(null);
  let replace = $state<number | null>(null);
</script>

<div class="page stack centred">
  <header>
    <h2 class="wraps">{t('conversation-swap-title', { name: from })}</h2>
    <small>{t('conversation-swap-why', { shown: listeners.length > 0 })}</small>
  </header>
  <ul aria-label={t('conversation-swap-symbols')}>
    {#each listeners as { name, symbols, main } (name)}
      <li class="row"><span class="grow clipped">{name}</span><Marks {symbols} {main} /></li>
    {/each}
  </ul>
  <div class="well stack">
    <h3 class={{ lit: take === null }}>{t('conversation-swap-take')}</h3>
    <Picker
      label={t('conversation-swap-offer')}
      cards={offer}
      chosen={take}
      onpick={(index) => (take = index)}
    />
    <small>{explainCard(offer[take ?? -1] ?? '')}</small>
  </div>
  <div class="well stack">
    <h3 class={{ lit: take !== null && replace === null }}>{t('conversation-swap-replace')}</h3>
    <Picker
      label={t('conversation-your-deck')}
      cards={deck}
      chosen={replace}
      onpick={(index) => (replace = index)}
    />
    <small>{explainCard(deck[replace ?? -1] ?? '')}</small>
  </div>
</div>

<Dock>
  <button
    class="button go"
    disabled={take === null || replace === null || !match.isAwaited}
    onclick={() => take !== null && replace !== null && match.act({ type: 'swap', take, replace })}
  >
    {t('conversation-swap')}
  </button>
</Dock>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
    gap: 4px 16px;
    text-align: start;
  }

  .well {
    gap: 8px;
    padding-top: 10px;
  }

  .well small {
    min-height: 2.6em;
  }
</style>
