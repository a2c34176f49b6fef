<!-- @component Picking the next card from my deck, with what I already hold in sight. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Picker from './Picker.svelte';
  import type { ConversationMatch } from './talk.svelte';
  import { explainCard } from './words';

  const { match, choices, hand }: { match: ConversationMatch; choices: string[]; hand: string[] } =
    $props();

  let chosen = $state<number | null>(null);
  const card = $derived(choices[chosen ?? -1]);
</script>

<div class="centred">
  <h2 class="lit">{t('conversation-prepare-title')}</h2>
  <small>{explainCard(card ?? '') || t('conversation-prepare-hint')}</small>
</div>
<Picker
  label={t('conversation-your-deck')}
  cards={choices}
  {chosen}
  onpick={(index) => (chosen = index)}
/>
<div class="row foot">
  <small>{t('conversation-prepare-held')}</small>
  <div><Picker label={t('conversation-your-hand')} cards={hand} /></div>
  <button
    class="button go grow"
    disabled={!card}
    onclick={() => card && match.act({ type: 'pick', card })}
  >
    {t('conversation-prepare-take')}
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
    flex: none;
    width: min-content;
    min-width: 2.5em;
  }
</style>
