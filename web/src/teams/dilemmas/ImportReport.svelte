<!-- @component What came of an import: how many were added, and what was wrong with the rest. -->
<script lang="ts">
  import type { Imported } from '#generated/protocol';
  import { t } from '../../lib/messages.svelte';
  import { inARow } from '../../lib/words';
  import { explain } from '../../net/refusals';

  const { imported }: { imported: Imported } = $props();

  const { added, known, faulty, faults } = $derived(imported);
  const unlisted = $derived(faulty - faults.length);
</script>

<div class="paper stack wraps" role="status">
  <b>
    {inARow([
      t('dilemma-import-added', { count: added }),
      known > 0 && t('dilemma-import-known', { count: known }),
    ])}
  </b>
  {#if faulty > 0}
    <ul class="stack" aria-label={t('dilemma-import-faults')}>
      {#each faults as { place, opening, error }, index (index)}
        <li>
          <b>{t('dilemma-import-place', place)}</b>
          {#if opening}<i><bdi>{opening}…</bdi></i>{/if}
          <small>{explain(error)}</small>
        </li>
      {/each}
    </ul>
    <small>
      {inARow([
        unlisted > 0 && t('dilemma-import-more', { count: unlisted }),
        t('dilemma-import-advice'),
      ])}
    </small>
  {/if}
</div>
