<!-- @component Asks a regular about those who want to come in, or to have their places back. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { isolate } from '../lib/words';
  import type { LiveTable } from '../net/table.svelte';
  import Banner from '../ui/Banner.svelte';
  import Icon from '../ui/Icon.svelte';
  import Returning from './Returning.svelte';

  const { table, info }: { table: LiveTable; info: TableMessage } = $props();

  function letIn(id: number, approve: boolean, key?: number): void {
    table.send({ type: 'let_in', id, approve, key });
  }
</script>

{#each info.newcomers.slice(0, 1) as { id, name, namesake } (id)}
  {#if namesake === null}
    <Banner
      icon="people"
      text="{isolate(name)} asks to join"
      verb="Let in"
      main
      onclick={() => letIn(id, true)}
    >
      <button class="icon-button" aria-label="Turn {name} away" onclick={() => letIn(id, false)}>
        <Icon name="close" size={16} />
      </button>
    </Banner>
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
