<!-- @component A message whose marked words are options' letters. -->
<script lang="ts">
  import Marked from '../../ui/Marked.svelte';
  import Letter from './Letter.svelte';
  import { LETTERS } from './words';

  const { text }: { text: string } = $props();

  /** Right to left, a letter comes between invisible marks. */
  const optionIn = (words: string): number => LETTERS.findIndex((letter) => words.includes(letter));
</script>

<Marked {text}>{#snippet mark(words)}<Letter option={optionIn(words)} />{/snippet}</Marked>
