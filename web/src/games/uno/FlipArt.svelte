<script lang="ts">
  import Spread from './Spread.svelte';
</script>

<Spread faces={['green-5', 'pink-flip', 'teal-5']} />
