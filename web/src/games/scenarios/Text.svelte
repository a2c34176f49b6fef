<!-- @component Some of a dilemma's words. In the editor they stay as they were typed. -->
<script lang="ts">
  import Passage from '../../ui/Passage.svelte';

  const { text, asTyped }: { text: string; asTyped: boolean } = $props();
</script>

{#if asTyped}<bdi>{text}</bdi>{:else}<Passage {text} />{/if}
