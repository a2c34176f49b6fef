<!-- @component The latest chat message, which opens the whole chat. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import type { LiveTable } from '../../net/table.svelte';
  import Icon from '../../ui/Icon.svelte';

  const { table }: { table: LiveTable } = $props();

  const latest = $derived(table.chat.lines.at(-1));
</script>

<button
  class="item"
  aria-label={t('scenarios-chat')}
  onclick={() => (table.chat.opened = 'to-type')}
>
  <Icon name="chat" size={20} />
  <span class="grow clipped" aria-live="polite">
    {#if latest}<b><bdi>{table.person(latest.key)?.name ?? latest.name}</bdi>:</b>
      <bdi>{latest.text}</bdi>{:else}<small>{t('scenarios-chat-hint')}</small>{/if}
  </span>
</button>

<style>
  .item {
    min-height: var(--tap);
    margin-bottom: -2px;
    padding: 0 12px;
    border-radius: var(--r-control);
    background: var(--well);
  }
</style>
