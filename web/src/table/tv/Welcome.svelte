<!-- @component The invitation, down the side of a big screen. -->
<script lang="ts">
  import type { TableMessage } from '#generated/protocol';
  import { Reach } from '../../net/address.svelte';
  import Lamp from '../../ui/Lamp.svelte';
  import Qr from '../../ui/Qr.svelte';

  const { info }: { info: TableMessage } = $props();

  const reach = new Reach();
  const offer = $derived.by(() => {
    if (info.locked) return 'The table is locked.';
    if (info.guarded) return 'Scan it, and someone here lets you in.';
    if (info.dealt_in.length >= info.max_players)
      return 'Scan to join, and get first call on the next match.';
    return info.status === 'playing' && !info.drop_in
      ? 'Scan to watch now and play the next match.'
      : 'Scan to take a seat.';
  });
</script>

<div class="stack centred">
  <Lamp />
  {#if reach.address}
    <div class="paper">
      <Qr text={reach.link(`/join/${info.code}`)} />
      <small>Join with code</small>
      <b>{info.code.slice(0, 3)} {info.code.slice(3)}</b>
    </div>
    <p class="wraps">{offer}</p>
    <small class="wraps">{reach.link('').replace(/^\w+:\/\//, '')}</small>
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
