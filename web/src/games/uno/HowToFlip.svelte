<script lang="ts">
  import HowToPlay from './HowToPlay.svelte';
</script>

<HowToPlay twoSided />
