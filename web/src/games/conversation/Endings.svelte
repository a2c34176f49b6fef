<!-- @component Endings that have been reached, to read again. -->
<script lang="ts">
  import type { Tale } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  const { endings }: { endings: Tale[] } = $props();

  let isOpen = $state(false);
</script>

<button class="aside" onclick={() => (isOpen = true)}>{t('conversation-endings-read')}</button>

{#if isOpen}
  <Sheet title={t('conversation-endings-title')} onclose={() => (isOpen = false)}>
    {#each endings as { title, text } (title)}
      <article class="paper stack">
        <h3><Passage text={title} /></h3>
        <p><Passage {text} /></p>
      </article>
    {/each}
  </Sheet>
{/if}
