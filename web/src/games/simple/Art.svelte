<script lang="ts">
  import Fan from '../../ui/Fan.svelte';
  import Card from './Card.svelte';

  const { faces }: { faces: string[] } = $props();
</script>

<Fan cards={faces}>{#snippet card(face)}<Card {face} />{/snippet}</Fan>
