<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Card from './Card.svelte';
  import { ALL_LEVELS } from './levels';
</script>

{#snippet example(cards: string, name: string, meaning: string)}
  <div class="row example">
    <div class="row cards ltr">
      {#each cards.split(' ') as card, index (index)}<Card {card} />{/each}
    </div>
    <p class="grow"><b>{name}</b><small>{meaning}</small></p>
  </div>
{/snippet}

<p>{t('level10-how-goal')}</p>

<h3>{t('level10-how-turn')}</h3>
<ol class="steps">
  <li><Marked text={t('level10-how-draw')} /></li>
  <li><Marked text={t('level10-how-lay-down')} /></li>
  <li><Marked text={t('level10-how-hit')} /></li>
  <li><Marked text={t('level10-how-discard')} /></li>
</ol>

<h3>{t('level10-how-groups')}</h3>
{@render example('R7 G7 B7', t('level10-how-set'), t('level10-how-set-text'))}
{@render example('Y3 B4 R5 G6', t('level10-how-run'), t('level10-how-run-text'))}
{@render example('G2 G5 G9 G11', t('level10-how-colour'), t('level10-how-colour-text'))}
{@render example('W', t('level10-how-wild'), t('level10-how-wild-text'))}
{@render example('S', t('level10-how-skip'), t('level10-how-skip-text'))}

<h3>{t('level10-how-levels')}</h3>
<ol class="levels">
  {#each ALL_LEVELS as level (level)}<li>
      <b>{level}</b>{t('level10-how-level', { level })}
    </li>{/each}
</ol>

<p><Marked text={t('level10-how-other-levels')} /></p>

<h3>{t('level10-how-scoring')}</h3>
<p>{t('level10-how-scoring-text')}</p>
<p>{t('level10-how-winning')}</p>

<style>
  .example {
    gap: 14px;
  }

  .cards {
    --card: 32px;
    gap: 3px;
    width: 137px;
  }

  .levels {
    columns: 2;
    font-size: 0.9375rem;
    line-height: 1.8;
  }

  .levels b {
    display: inline-block;
    width: 1.6em;
    color: var(--mist);
  }
</style>
