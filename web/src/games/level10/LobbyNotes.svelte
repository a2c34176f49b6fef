<!-- @component Offers the host a second deck, once more people want to play than one seats. -->
<script lang="ts">
  import type { Settings } from '#generated/level10';
  import { t } from '../../lib/messages.svelte';
  import type { LiveTable } from '../../net/table.svelte';

  const { table }: { table: LiveTable } = $props();

  const settings = $derived(table.info?.settings as Settings);
  const isShort = $derived(
    table.info?.regulars.some(
      ({ key, online, sits_out, sent_away }) =>
        online && !sits_out && !sent_away && !table.info?.dealt_in.includes(key),
    ),
  );
</script>

{#if table.isHost && settings.decks === 1 && isShort}
  <div class="row paper" role="note">
    <span class="grow">{t('level10-one-deck')}</span>
    <button
      class="button"
      onclick={() => table.send({ type: 'set_rules', settings: { ...settings, decks: 2 } })}
    >
      {t('level10-use-two-decks')}
    </button>
  </div>
{/if}

<style>
  div {
    position: sticky;
    bottom: -12px;
    padding-block: 8px;
    padding-inline: 14px 8px;
  }
</style>
