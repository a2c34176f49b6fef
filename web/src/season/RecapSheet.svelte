<script lang="ts">
  import type { Standings, TableMessage } from '#generated/protocol';
  import { nightOn } from '../lib/dates';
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

<Sheet title={info.name ?? 'Game night'} floating {onclose}>
  <Recap {recap} regulars={info.regulars} />
  {#if info.night}<p class="centred">Next time: {nightOn(info.night)}</p>{/if}
  <SavePicture {recap} name={info.name} />
  {#if table.isOwner && !info.night}
    <button class="button" onclick={plan}>Plan the next night</button>
  {/if}
</Sheet>
