<script lang="ts">
  import type { Color } from '#generated/uno';
  import { t } from '../../lib/messages.svelte';
  import { capitalize } from '../../lib/words';
  import { colourName, inkOn, paint } from '../../ui/hues';
  import Icon from '../../ui/Icon.svelte';
  import type { Question } from './play.svelte';

  const { question }: { question: Question<Color> } = $props();
</script>

<div
  role="group"
  aria-label={t('uno-pick-colour')}
  tabindex="-1"
  {@attach (picker) => picker.focus()}
>
  <h2 class="lit centred">{t('uno-pick-colour')}</h2>
  {#if question.cancel}
    <button class="icon-button" aria-label={t('uno-keep-card')} onclick={question.cancel}>
      <Icon name="close" />
    </button>
  {/if}
  {#each question.options as { value, choose } (value)}
    <button
      class={['pick row centred', { chosen: value === question.chosen }]}
      disabled={question.chosen !== undefined && value !== question.chosen}
      style:background={paint(value)}
      style:color={inkOn(value)}
      onclick={choose}
    >
      <Icon name={value} size={28} />{capitalize(colourName(value))}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    width: 100%;
    max-width: 560px;
    margin: auto;
  }

  h2 {
    grid-column: 1 / -1;
    padding: 4px var(--tap);
  }

  .icon-button {
    position: absolute;
    top: -6px;
    inset-inline-end: 0;
  }

  .pick {
    min-height: clamp(var(--tap), 8vh, 72px);
    border-radius: var(--r-panel);
    font-size: 1.25rem;
    font-weight: 700;
  }

  /* The card waits above these, and must not seem to have picked one. */
  .pick:disabled {
    visibility: hidden;
  }

  .chosen {
    box-shadow: 0 0 0 3px var(--paper);
  }
</style>
