<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import { music } from './preferences';
</script>

<MenuItem
  icon={music.value ? 'sound' : 'muted'}
  label={music.value ? t('conversation-music-off') : t('conversation-music-on')}
  onclick={() => (music.value = !music.value)}
/>
