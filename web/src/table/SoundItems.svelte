<!-- @component The menu's ways to turn sound off, down, or on beside a TV. -->
<script lang="ts">
  import { chime, muted, soundsBesideTv, toggleSound, volume } from '../lib/sound.svelte';
  import MenuItem from '../ui/MenuItem.svelte';

  const { hasTv }: { hasTv: boolean } = $props();
</script>

<MenuItem
  icon={muted.value ? 'muted' : 'sound'}
  label="Turn sound {muted.value ? 'on' : 'off'}"
  onclick={toggleSound}
/>
{#if !muted.value}
  <label class="item">
    <b>Volume</b>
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
      label="Every sound here too"
      hint={soundsBesideTv.value
        ? 'On: for when you cannot hear the TV'
        : 'Off: the TV plays them, and this phone only yours'}
      onclick={() => (soundsBesideTv.value = !soundsBesideTv.value)}
    />
  {/if}
{/if}

<style>
  b {
    margin-left: 36px;
  }

  input {
    height: var(--tap);
    accent-color: var(--lamp);
  }
</style>
