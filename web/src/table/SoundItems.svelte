<!-- @component The menu's ways to turn sound off, down, or on beside a TV. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { chime, muted, soundsBesideTv, toggleSound, volume } from '../lib/sound.svelte';
  import MenuItem from '../ui/MenuItem.svelte';

  const { hasTv }: { hasTv: boolean } = $props();
</script>

<MenuItem
  icon={muted.value ? 'muted' : 'sound'}
  label={muted.value ? t('table-sound-on') : t('table-sound-off')}
  onclick={toggleSound}
/>
{#if !muted.value}
  <label class="item">
    <b>{t('menu-volume')}</b>
    <input
      class="grow"
      type="range"
      min="0.1"
      max="1"
      step="0.1"
      bind:value={volume.value}
      onchange={chime}
    />
  </label>
  {#if hasTv}
    <MenuItem
      icon={soundsBesideTv.value ? 'tick' : 'screen'}
      label={t('menu-every-sound')}
      hint={soundsBesideTv.value ? t('menu-every-sound-on') : t('menu-every-sound-off')}
      onclick={() => (soundsBesideTv.value = !soundsBesideTv.value)}
    />
  {/if}
{/if}

<style>
  b {
    margin-inline-start: 36px;
  }

  input {
    height: var(--tap);
    accent-color: var(--lamp);
  }
</style>
