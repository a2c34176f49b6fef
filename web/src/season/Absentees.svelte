<!-- @component Asks the host before a match starts without someone who was here a moment ago. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { list } from '../lib/words';
  import { isolate, t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { table, info, onclose }: { table: LiveTable; info: TableMessage; onclose: () => void } =
    $props();

  const { absentees } = $derived(table);
  const count = $derived(absentees.length);
  const names = $derived(list(absentees.map(({ name }) => isolate(name))));

  function start(withThem: boolean): void {
    if (withThem)
      absentees.forEach(({ key }) => table.send({ type: 'deal_in', key, dealt_in: true }));
    table.startNow();
    onclose();
  }
</script>

{#if count === 0}
  <Sheet title={t('season-away-all-back')} {onclose}>
    <button class="button go" onclick={() => start(false)}>{t('season-away-start')}</button>
  </Sheet>
{:else}
  <Sheet title={t('season-away-title', { names, count })} {onclose}>
    <p>{t('season-away-asleep', { count })}</p>
    <button class="button go" onclick={() => start(true)}>
      {t('season-away-include', { count })}
    </button>
    {#if info.dealt_in.length >= info.min_players}
      <button class="button" onclick={() => start(false)}>
        {t('season-away-exclude', { count })}
      </button>
    {/if}
  </Sheet>
{/if}
