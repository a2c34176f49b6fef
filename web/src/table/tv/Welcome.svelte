<!-- @component The invitation, down the side of a big screen. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { t } from '../../lib/messages.svelte';
  import { Reach } from '../../net/address.svelte';
  import Lamp from '../../ui/Lamp.svelte';
  import Qr from '../../ui/Qr.svelte';

  const { info }: { info: TableMessage } = $props();

  const reach = new Reach();
  const offer = $derived.by(() => {
    if (info.locked) return t('tv-locked');
    if (info.guarded) return t('tv-scan-to-ask');
    if (info.dealt_in.length >= info.max_players) return t('tv-scan-to-queue');
    return info.status === 'playing' && !info.drop_in ? t('tv-scan-to-watch') : t('tv-scan-to-sit');
  });
</script>

<div class="stack centred">
  <Lamp />
  {#if reach.address}
    <div class="paper">
      <Qr text={reach.link(`/join/${info.code}`)} />
      <small>{t('tv-join-with-code')}</small>
      <b dir="ltr">{info.code.slice(0, 3)} {info.code.slice(3)}</b>
    </div>
    <p class="wraps">{offer}</p>
    <small class="wraps" dir="ltr">{reach.link('').replace(/^\w+:\/\//, '')}</small>
  {/if}
</div>

<style>
  .stack {
    --qr: 100%;
    padding: 0 32px;
  }

  .stack > :global(header) {
    margin-inline: -32px;
  }

  .paper {
    padding: 20px 20px 14px;
  }

  p,
  small {
    color: var(--mist);
    font-size: 1.25rem;
  }

  .paper small {
    margin-top: 10px;
  }

  b {
    font-size: 2.5rem;
    white-space: nowrap;
  }
</style>
