<!-- @component A match's commitment and, once it is over, its seed; with what they prove. -->
<script lang="ts">
  import type { Deal } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { inFours } from '../lib/words';
  import Icon from './Icon.svelte';
  import Marked from './Marked.svelte';

  /** Only those who `played` can have the file. */
  const { deal, played }: { deal: Deal; played: boolean } = $props();
</script>

<p>{t('ui-deal-about')}</p>
<dl class="paper stack">
  <div>
    <dt><small>{t('ui-deal-commitment')}</small></dt>
    <dd><span dir="ltr">{inFours(deal.commitment)}</span></dd>
  </div>
  <div>
    <dt><small>{t('ui-deal-seed')}</small></dt>
    <dd>
      {#if deal.seed}<span dir="ltr">{inFours(deal.seed)}</span>{:else}{t('ui-deal-secret')}{/if}
    </dd>
  </div>
</dl>
<p>{t('ui-deal-proof')}</p>
{#if deal.seed && played}
  <a class="button" href="/api/matches/{deal.id}/file" download>
    <Icon name="download" />{t('ui-deal-download')}
  </a>
  <small class="centred">
    <Marked text={t('ui-deal-command')}>
      {#snippet mark(command)}<code dir="ltr">{command}</code>{/snippet}
    </Marked>
  </small>
{/if}

<style>
  p {
    padding: 0 4px;
    font-size: 0.9375rem;
  }

  dd {
    font:
      0.9375rem/1.4 ui-monospace,
      monospace;
    cursor: text;
  }
</style>
