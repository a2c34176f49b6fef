<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Card from './Card.svelte';
  import { cardName } from './names';
  import Picker from './Picker.svelte';
  import Stage from './Stage.svelte';
  import type { ConversationMatch } from './talk.svelte';
  import { explainCard } from './words';

  const {
    match,
    deck,
    shown,
    text,
  }: { match: ConversationMatch; deck: string[]; shown: number; text: string } = $props();

  let replace = $state<number | null>(null);
</script>

<div class="page column">
  <Stage id="road">
    <div class="row mile">
      <p class="grow"><Passage {text} /></p>
      <span role="img" aria-label={cardName(deck[shown] ?? '')}>
        <Card card={deck[shown] ?? ''} />
      </span>
    </div>
  </Stage>
  <small class="centred">
    {explainCard(deck[replace ?? shown] ?? '') || t('conversation-copy-hint')}
  </small>
  <Picker
    label={t('conversation-your-deck')}
    cards={deck}
    chosen={replace}
    except={shown}
    onpick={(index) => (replace = index)}
  />
</div>
<Dock>
  <div class="row">
    <button class="button grow" onclick={() => match.act({ type: 'continue' })}>
      {t('conversation-walk-on')}
    </button>
    <button
      class="button go grow"
      disabled={replace === null}
      onclick={() => replace !== null && match.act({ type: 'copy', replace })}
    >
      {t('conversation-copy')}
    </button>
  </div>
</Dock>

<style>
  .column {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }

  .mile {
    --card: 50px;
    gap: 12px;
  }
</style>
