<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Card from './Card.svelte';
  import { EFFECTS } from './cards';
  import { effectName } from './names';
  import { meaningOf } from './words';
</script>

<p><Marked text={t('conversation-how-intro')} /></p>

<div class="row centred cards ltr">
  {#each ['C>T', 'T>D', 'D>D'] as card (card)}<Card {card} />{/each}
</div>

<ol class="steps">
  <li><Marked text={t('conversation-how-link')} /></li>
  <li><Marked text={t('conversation-how-concordance')} /></li>
  <li><Marked text={t('conversation-how-discordance')} /></li>
  <li><Marked text={t('conversation-how-accord')} /></li>
</ol>
<p>{t('conversation-how-decks')}</p>

<h3>{t('conversation-mode-journey')}</h3>
<p><Marked text={t('conversation-how-journey')} /></p>

<h3>{t('conversation-mode-together')}</h3>
<p>{t('conversation-how-together')}</p>

<h3>{t('conversation-how-effects')}</h3>
{#each EFFECTS as effect (effect)}
  <div class="row effect">
    <Icon name={effect} />
    <p class="grow"><b>{effectName(effect)}</b><small>{meaningOf(effect)}</small></p>
  </div>
{/each}

<style>
  .cards {
    --card: 52px;
  }

  .effect {
    gap: 14px;
  }
</style>
