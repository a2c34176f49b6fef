<!-- @component Words from Scenarios' library or the Journey, in the viewer's language if they have been translated. -->
<script lang="ts">
  import { passage } from '../net/passages.svelte';

  const { text }: { text: string } = $props();

  const shown = $derived(passage(text));
</script>

<span lang={shown.lang} class={{ pending: shown.isPending }}>{shown.text}</span>

<style>
  span {
    unicode-bidi: plaintext;
  }

  .pending {
    visibility: hidden;
  }
</style>
