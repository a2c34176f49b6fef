<script lang="ts">
  import MenuItem from '../../ui/MenuItem.svelte';
  import { music } from './preferences';
</script>

<MenuItem
  icon={music.value ? 'sound' : 'muted'}
  label="Turn the music {music.value ? 'off' : 'on'}"
  onclick={() => (music.value = !music.value)}
/>
