<!-- @component On a page that was opened from a table: that I am still there, and the way back. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import { currentTable } from '../net/current-table.svelte';
  import Banner from './Banner.svelte';

  const table = currentTable();
</script>

{#if table && !table.connection.gone}
  <Banner
    icon={table.voice.isOn ? 'mic' : 'people'}
    text={table.isMyTurn
      ? t('ui-away-your-turn')
      : table.voice.isOn
        ? t('ui-away-in-call')
        : t('ui-away-at-table')}
    verb={t('ui-away-return')}
    main={table.isMyTurn}
    onclick={() => route.table(table.connection.code)}
  />
{/if}
