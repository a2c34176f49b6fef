<script lang="ts">
  import Spread from './Spread.svelte';
</script>

<Spread faces={['blue-7', 'yellow-reverse', 'red-draw2']} />
