<script lang="ts">
  import type { Standings, TableMessage } from '#generated/protocol';
  import { nightOn } from '../lib/dates';
  import { isolate, t } from '../lib/messages.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Recap from './Recap.svelte';
  import SavePicture from './SavePicture.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    recap: Standings;
    onclose: () => void;
  }

  const { table, info, recap, onclose }: Props = $props();

  function plan(): void {
    onclose();
    table.aside = 'table';
  }
</script>

<Sheet title={isolate(info.name ?? t('season-recap-title'))} floating {onclose}>
  <Recap {recap} regulars={info.regulars} />
  {#if info.night}<p class="centred">
      {t('season-recap-next', { date: nightOn(info.night) })}
    </p>{/if}
  <SavePicture {recap} name={info.name} />
  {#if table.isOwner && !info.night}
    <button class="button" onclick={plan}>{t('season-recap-plan')}</button>
  {/if}
</Sheet>
