<!-- @component Says why there is no table here, and offers the ways on. -->
<script lang="ts">
  import type { Refusal } from '#generated/engine';
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import { profile } from '../net/profile.svelte';
  import { explain } from '../net/refusals';
  import Dock from '../ui/Dock.svelte';
  import Lamp from '../ui/Lamp.svelte';
  import Screen from '../ui/Screen.svelte';

  const { reason }: { reason: Refusal } = $props();

  const PASSING = [
    'unreachable',
    'unavailable',
    'database_away',
    'disk_full',
    'unknown_game',
    'rate_limited',
    'table_locked',
    'server_full',
    'table_stopped',
  ];

  const mayPass = $derived(PASSING.includes(reason.code));

  // A table that has a new code is still listed here.
  profile.refresh().catch(() => (profile.tables = []));
</script>

<Screen>
  <div class="page stack">
    <Lamp />
    <h2 class="paper centred" role="alert">{explain(reason)}</h2>
    {#if profile.tables.length > 0}
      {#await import('./TableList.svelte') then { default: TableList }}
        <TableList title={t('home-your-tables')} tables={profile.tables} />
      {:catch}
        <!-- The home page lists them too. -->
      {/await}
    {/if}
  </div>
  <Dock>
    {#if mayPass}<button class="button go" onclick={() => location.reload()}>
        {t('ui-try-again')}
      </button>{/if}
    <button class={['button', { go: !mayPass }]} onclick={() => route.home()}>
      {t('home-go-home')}
    </button>
  </Dock>
</Screen>
