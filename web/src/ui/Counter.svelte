<!-- @component How much of a limit some text has used. It never cuts the text. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { length } from '../lib/words';

  const { text, limit }: { text: string; limit: number } = $props();

  const over = $derived(length(text) - limit);
</script>

{#if over > 0}
  <span class="tag">{t('ui-characters-over', { count: over })}</span>
{:else if text}
  <small>{t('ui-characters-used', { count: length(text), limit })}</small>
{/if}

<style>
  .tag {
    padding-block: 1px;
    background: var(--error);
  }

  small {
    flex: none;
  }
</style>
