<!-- @component The menu's pages that few will open. They load together, and only then. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableMessage } from '#generated/protocol';
  import Carry from '../account/Carry.svelte';
  import Notifications from '../account/Notifications.svelte';
  import PersonalKey from '../account/PersonalKey.svelte';
  import { t } from '../lib/messages.svelte';
  import AskForSeat from '../lobby/AskForSeat.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Deal from '../ui/Deal.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import WatchLink from './tv/WatchLink.svelte';

  interface Props {
    page: 'tv' | 'deal' | 'carry' | 'key' | 'seat' | 'push';
    table: LiveTable;
    info: TableMessage;
    onclose: () => void;
  }

  const { page, table, info, onclose }: Props = $props();

  // Someone has given me the place that I asked for.
  const keyAtFirst = untrack(() => table.myKey);
  $effect(() => {
    if (table.myKey !== keyAtFirst) onclose();
  });
</script>

{#if page === 'tv'}
  <WatchLink {table} {info} {onclose} />
{:else if page === 'deal'}
  <Sheet title={t('menu-deal-title')} {onclose}>
    {#if info.deal}<Deal deal={info.deal} played={table.match?.seat !== null} />{/if}
  </Sheet>
{:else if page === 'carry'}
  <Carry code={info.code} {onclose} />
{:else if page === 'key'}
  <PersonalKey {onclose} />
{:else if page === 'seat'}
  <AskForSeat code={info.code} isRegular={keyAtFirst !== undefined} onseated={onclose} {onclose} />
{:else}
  <Sheet title={t('menu-notifications')} {onclose}><Notifications /></Sheet>
{/if}
