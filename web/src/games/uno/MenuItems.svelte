<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import MenuItem from '../../ui/MenuItem.svelte';
  import { tapsTwice } from './preferences';
</script>

<MenuItem
  icon={tapsTwice.value ? 'tick' : 'hand'}
  label={t('uno-tap-twice')}
  hint={t('uno-tap-twice-hint', { on: tapsTwice.value })}
  onclick={() => (tapsTwice.value = !tapsTwice.value)}
/>
