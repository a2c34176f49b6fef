<!-- @component Asks a regular about those who want to come in, or to have their places back. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import type { LiveTable } from '../net/table.svelte';
  import Newcomer from './Newcomer.svelte';
  import Returning from './Returning.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  function letIn(id: number, approve: boolean, key?: number): void {
    table.send({ type: 'let_in', id, approve, key });
  }
</script>

{#each info.newcomers.slice(0, 1) as { id, name, namesake } (id)}
  {#if namesake === null}
    <Newcomer {info} {name} answer={(approve, place) => letIn(id, approve, place)} />
  {:else}
    <Returning
      {table}
      {name}
      place={namesake}
      answer={(isThem) => letIn(id, isThem, namesake)}
      letInAsNew={() => letIn(id, true)}
    />
  {/if}
{/each}
{#each info.claims.slice(0, 1) as { id, name, key } (id)}
  <Returning
    {table}
    {name}
    place={key}
    answer={(approve) => table.send({ type: 'answer_claim', id, approve })}
  />
{/each}
