<!-- @component For someone who will not be dealt in: why, and what they can do about it. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { api } from '../net/api';
  import type { LiveTable } from '../net/table.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  const submission = new Submission();
  const { me } = $derived(table);

  function join(): void {
    if (table.isPassive) route.table(info.code);
    else void submission.run(async () => void (await api.sit(info.code)));
  }
</script>

{#if me && table.isHost}
  <button
    class="aside"
    onclick={() => table.send({ type: 'deal_in', key: me.key, dealt_in: true })}
  >
    {t('lobby-play-instead')}
  </button>
{:else if me?.sits_out}
  <button
    class="button go"
    onclick={() => table.send({ type: 'deal_in', key: me.key, dealt_in: true })}
  >
    {t('lobby-deal-me-in')}
  </button>
{:else if me}
  <p class="centred">{t('lobby-watching-this-one')}</p>
{:else if info.code}
  <button class="button go" onclick={join}>{t('lobby-join')}</button>
{/if}
