<!-- @component Takes the table's sounds over from the phones, once the browser lets this screen play them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/messages.svelte';
  import { isAudible, muted, startSound } from '../../lib/sound.svelte';
  import type { Connection } from '../../net/connection.svelte';
  import Icon from '../../ui/Icon.svelte';

  const { connection }: { connection: Connection } = $props();

  $effect(() => untrack(startSound));
  $effect(() => {
    if (!connection.isUp || !isAudible()) return;
    connection.post({ type: 'sounding', on: true });
    return () => connection.post({ type: 'sounding', on: false });
  });

  // A TV has no menu, so one that was muted as a phone or a laptop has no other way back.
  const unmute = (): void => void (muted.value = false);
</script>

<svelte:window onclick={unmute} onkeydown={unmute} />

{#if !isAudible()}<small class="row">
    <Icon name="muted" size={14} />{t('tv-sound')}
  </small>{/if}

<style>
  small {
    flex: none;
    gap: 4px;
  }
</style>
