<!-- @component Take one of the partner's cards, in place of one of mine. -->
<script lang="ts">
  import Dock from '../../parts/Dock.svelte';
  import { explain } from './cards';
  import Picker from './Picker.svelte';
  import type { ConversationMatch } from './talk.svelte';

  interface Props {
    match: ConversationMatch;
    from: string;
    offer: string[];
    deck: string[];
  }

  const { match, from, offer, deck }: Props = $props();

  let take = $state<number | null>(null);
  let replace = $state<number | null>(null);
</script>

<div class="page stack centred">
  <header>
    <h2 class="wraps">Borrow a phrase from {from}</h2>
    <small>Your deck is how you talk. It needs the symbols of those you hope to meet.</small>
  </header>
  <div class="well stack">
    <h3 class={{ lit: take === null }}>Take one</h3>
    <Picker label="On offer" cards={offer} chosen={take} onpick={(index) => (take = index)} />
    <small>{explain(offer[take ?? -1] ?? '')}</small>
  </div>
  <div class="well stack">
    <h3 class={{ lit: take !== null && replace === null }}>In place of one of yours</h3>
    <Picker label="Your deck" cards={deck} chosen={replace} onpick={(index) => (replace = index)} />
    <small>{explain(deck[replace ?? -1] ?? '')}</small>
  </div>
</div>
<Dock>
  <button
    class="button go"
    disabled={take === null || replace === null || !match.isAwaited}
    onclick={() => take !== null && replace !== null && match.act({ type: 'swap', take, replace })}
  >
    Swap
  </button>
</Dock>

<style>
  .well {
    gap: 8px;
    padding-top: 10px;
  }

  .well small {
    min-height: 2.6em;
  }
</style>
