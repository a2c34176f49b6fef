<!-- @component The sheets about a table that lasts. They load together, and only when one is needed. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import type { LiveTable } from '../net/table.svelte';
  import type { Totals } from '../ui/game';
  import Absentees from './Absentees.svelte';
  import GamePicker from './GamePicker.svelte';
  import LookSheet from './LookSheet.svelte';
  import PersonSheet from './PersonSheet.svelte';
  import RecapSheet from './RecapSheet.svelte';
  import ShareSheet from './ShareSheet.svelte';
  import StandingsSheet from './StandingsSheet.svelte';
  import TableSheet from './TableSheet.svelte';
  import TotalsSheet from './TotalsSheet.svelte';

  interface Props {
    table: LiveTable;
    info: TableMessage;
    totals: Totals | undefined;
  }

  const { table, info, totals }: Props = $props();

  const { aside, recap } = $derived(table);
  const onclose = (): void => void (table.aside = null);
  // The scores between rounds have a screen of their own.
  $effect(() => {
    if (aside === 'totals' && !totals) onclose();
  });
</script>

{#if aside === 'games'}
  <GamePicker {table} {info} {onclose} />
{:else if aside === 'absentees'}
  <Absentees {table} {info} {onclose} />
{:else if aside === 'share'}
  <ShareSheet {table} {info} {onclose} />
{:else if aside === 'standings'}
  <StandingsSheet {table} {info} {onclose} />
{:else if aside === 'table'}
  <TableSheet {table} {info} {onclose} />
{:else if aside === 'totals' && totals}
  <TotalsSheet {table} {totals} {onclose} />
{:else if typeof aside === 'object' && aside && 'lookOf' in aside}
  {const person = $derived(info.regulars.find(({ key }) => key === aside.lookOf))}
  {#if person}<LookSheet
      code={info.code}
      {person}
      isMe={person.key === table.myKey}
      {onclose}
    />{/if}
{:else if typeof aside === 'object' && aside}
  {#key aside}<PersonSheet {table} {info} key={aside.person} {onclose} />{/key}
{/if}
{#if recap}<RecapSheet {table} {info} {recap} onclose={() => table.dismissRecap()} />{/if}
