<!-- @component The buttons for what I may do, given the cards that I have picked. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import type { Choosing, Offer } from './choosing.svelte';
  import Dials from './Dials.svelte';

  const { choosing }: { choosing: Choosing } = $props();

  const { match, offers, open, isByOneTap } = $derived(choosing);

  const whole = $derived([
    ...offers.filter(({ cards }) => cards.length === 0),
    ...open.flatMap(({ offer, lacks }) => (lacks.length === 0 ? offer : [])),
  ]);
  const labels = $derived(
    whole.map(({ label }) => label).filter((label, index, all) => all.indexOf(label) === index),
  );
  const unfinished = $derived(
    isByOneTap || open.some(({ lacks }) => lacks.length === 0) ? undefined : open[0],
  );
</script>

{#snippet button({ label, action, cards, choices }: Offer)}
  {const isMain = $derived(cards.length + choices.length > 0 || offers.length === 1)}
  <button class={['button grow', { go: isMain }]} onclick={() => match.act(action)}>
    {label}
  </button>
{/snippet}

{#if labels.length > 0 || unfinished}
  <div class="row">
    {#each labels as label (label)}
      {const alike = $derived(whole.filter((offer) => offer.label === label))}
      {#if alike[0]?.choices.length}
        {#key match.acted}<Dials offers={alike} {button} />{/key}
      {:else if alike[0]}
        {@render button(alike[0])}
      {/if}
    {/each}
    {#if unfinished}
      <button class="button grow" disabled>
        {t('simple-pick-more', { action: unfinished.offer.label, count: unfinished.lacks.length })}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    flex-wrap: wrap;
    width: 100%;
    max-width: 560px;
    max-height: 34vh;
    margin: auto;
    padding-bottom: 3px;
    overflow-y: auto;
  }

  .button {
    min-width: min-content;
    padding: 0 10px;
  }

  .button.go {
    box-shadow: 0 3px var(--lamp-deep) !important;
  }
</style>
