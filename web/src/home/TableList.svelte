<!-- @component Some tables, with who is at each now. -->
<script lang="ts">
  import type { TableSummary } from '#generated/protocol';
  import { findGame } from '../games/catalog';
  import { deletedAt, nightOn } from '../lib/dates';
  import { isolate, t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import { list } from '../lib/words';
  import Icon from '../ui/Icon.svelte';
  import Passage from '../ui/Passage.svelte';

  const { title, tables }: { title: string; tables: TableSummary[] } = $props();

  const SHOWN_AT_FIRST = 3;
  /** A table's own sheet gives any later date. */
  const WARNED_SECONDS = 90 * 24 * 60 * 60;

  let showAll = $state(false);
  const shown = $derived(showAll ? tables : tables.slice(0, SHOWN_AT_FIRST));
</script>

{#if shown.length > 0}
  <section aria-label={title}>
    <h3>{title}</h3>
    <div class="well">
      {#each shown as table (table.id)}
        {const { here = [], night, expires_at } = $derived(table)}
        <button class="item" onclick={() => route.table(table.code)}>
          <span class="grow">
            <b class="wraps">
              {#if table.name === null && table.title !== null}
                <Passage text={table.title} />
              {:else}
                <bdi>{table.name ?? findGame(table.game)?.name ?? table.game}</bdi>
              {/if}
            </b>
            {#if here.length > 0 && table.lifespan !== 'personal'}
              <small class="clipped here">
                {t('home-table-here', { names: list(here.map(isolate)) })}
              </small>
            {:else}
              <small class="clipped">
                {#if table.lifespan === 'personal'}{t('home-table-personal')}{:else}<bdi>
                    {list(table.players.map(isolate))}
                  </bdi>{/if}
              </small>
            {/if}
            {#if night}<small>{t('home-table-night', { when: nightOn(night) })}</small>{/if}
            {#if here.length === 0 && expires_at && expires_at - Date.now() / 1000 < WARNED_SECONDS}
              <small>{deletedAt(expires_at)}</small>
            {/if}
          </span>
          {#if table.status === 'playing'}<span class="tag">{t('home-table-playing')}</span>{/if}
          <Icon name="next" size={18} />
        </button>
      {/each}
      {#if shown.length < tables.length}
        <button class="item centred" onclick={() => (showAll = true)}>
          {t('home-show-all-tables', { count: tables.length })}
        </button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    margin-bottom: 6px;
  }

  h3 {
    padding: 0 4px 8px;
  }

  .item {
    min-height: 58px;
    padding: 8px 0;
  }

  .here {
    color: var(--online);
  }
</style>
