<script lang="ts">
  import type { Face, Side } from '#generated/uno';
  import { t } from '../../lib/messages.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Card from './Card.svelte';
  import { symbolName } from './names';

  const { twoSided = false }: { twoSided?: boolean } = $props();
</script>

{#snippet example(face: Face, meaning: string, side: Side = 'light')}
  <div class="row example">
    <Card {face} {side} />
    <p class="grow"><b>{symbolName(face)}</b><small>{meaning}</small></p>
  </div>
{/snippet}

<p>{t('uno-how-goal')}</p>

<h3>{t('uno-how-turn')}</h3>
<ol class="steps">
  <li><Marked text={t('uno-how-play')} /></li>
  <li><Marked text={t('uno-how-draw')} /></li>
</ol>

<h3>{t('uno-how-calls')}</h3>
<p><Marked text={t('uno-how-calls-text')} /></p>

<h3>{t('uno-how-special')}</h3>
{@render example('green-skip', t('uno-how-skip'))}
{@render example('yellow-reverse', t('uno-how-reverse'))}
{@render example('wild', t('uno-how-wild'))}
{#if twoSided}
  {@render example('red-draw1', t('uno-how-draw-one'))}
  {@render example('wild-draw2', t('uno-how-wild-draw-two'))}
  {@render example('blue-flip', t('uno-how-flip'))}
  <h3>{t('uno-how-dark-side')}</h3>
  {@render example('pink-draw5', t('uno-how-draw-five'))}
  {@render example('teal-skipall', t('uno-how-skip-everyone'))}
  {@render example('wild-drawcolor', t('uno-how-wild-draw-colour'), 'dark')}
{:else}
  {@render example('red-draw2', t('uno-how-draw-two'))}
  {@render example('wild-draw4', t('uno-how-wild-draw-four'))}
{/if}

<h3>{t('uno-how-penalties')}</h3>
<p>{t('uno-how-stacking')}</p>
<p>{t('uno-how-bluffing')}</p>

<style>
  .example {
    --card: 36px;
    gap: 14px;
  }
</style>
