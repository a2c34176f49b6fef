<script lang="ts">
  import { find, t } from '../../lib/messages.svelte';

  const { game, text }: { game: string; text: string } = $props();

  const lines = $derived(
    (find(`${game}-how-to-play`) ?? text)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  );
</script>

{#each lines as line, index (index)}
  {#if line.startsWith('# ')}<h3>{line.slice(2)}</h3>{:else}<p class="wraps" dir="auto">
      {line}
    </p>{/if}
{:else}
  <p>{t('simple-no-rules')}</p>
{/each}
