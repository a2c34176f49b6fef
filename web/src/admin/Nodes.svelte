<!-- @component Each node of a cluster, and its share of the totals. -->
<script lang="ts">
  import type { NodeInfo } from '#generated/protocol';
  import { count } from './count';
  import { figure, MIB } from './plot';

  const { nodes }: { nodes: NodeInfo[] } = $props();
</script>

<section class="paper" aria-label="Nodes">
  <h3>Nodes</h3>
  <!-- Unkeyed, since a node that restarts shares its address with its old lease for a moment. -->
  <!-- eslint-disable-next-line svelte/require-each-key -->
  {#each nodes as { address, figures }}
    <div class="item" role="group" aria-label={address}>
      <div class="grow">
        <b class="clipped">{address}</b>
        {#if !figures}
          <div role="alert">It does not answer.</div>
        {:else if !figures.has_lease}
          <div role="alert">It cannot reach the database.</div>
        {:else}
          <div>
            {count(figures.tables, 'table')} · {count(figures.people, 'player')} ·
            {figure(figures.moves_a_second, '')} moves a second
          </div>
          <small>
            Relays {count(figures.relayed, 'connection')} · {figure(figures.memory / MIB, 'MiB')} · Parlor
            {figures.version}
          </small>
        {/if}
      </div>
    </div>
  {/each}
</section>

<style>
  .item {
    padding-block: 6px;
  }

  b {
    display: block;
  }
</style>
