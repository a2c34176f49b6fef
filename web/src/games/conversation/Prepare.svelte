<!-- @component Picking the next card from my deck, with what I already hold in sight. -->
<script lang="ts">
  import { explain } from './cards';
  import Picker from './Picker.svelte';
  import type { ConversationMatch } from './talk.svelte';

  const { match, choices, hand }: { match: ConversationMatch; choices: string[]; hand: string[] } =
    $props();

  let chosen = $state<number | null>(null);
  const card = $derived(choices[chosen ?? -1]);
</script>

<div class="centred">
  <h2 class="lit">Prepare: pick your next card</h2>
  <small>{explain(card ?? '') || 'These are the cards in your deck.'}</small>
</div>
<Picker label="Your deck" cards={choices} {chosen} onpick={(index) => (chosen = index)} />
<div class="row foot">
  <small>You hold</small>
  <div><Picker label="Your hand" cards={hand} /></div>
  <button
    class="button go grow"
    disabled={!card}
    onclick={() => card && match.act({ type: 'pick', card })}
  >
    Take it
  </button>
</div>

<style>
  .foot {
    --picker: 32px;
    width: 100%;
    max-width: var(--column);
    margin: auto;
  }

  .foot > small {
    width: 2.5em;
  }
</style>
