<script lang="ts">
  import MenuItem from '../../ui/MenuItem.svelte';
  import { tapsTwice } from './preferences';
</script>

<MenuItem
  icon={tapsTwice.value ? 'tick' : 'hand'}
  label="Tap twice to play"
  hint={tapsTwice.value ? 'On: the first tap only lifts a card' : 'Off: one tap plays a card'}
  onclick={() => (tapsTwice.value = !tapsTwice.value)}
/>
