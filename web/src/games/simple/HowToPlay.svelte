<script lang="ts">
  const { text }: { text: string } = $props();

  const lines = $derived(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  );
</script>

{#each lines as line, index (index)}
  {#if line.startsWith('# ')}<h3>{line.slice(2)}</h3>{:else}<p class="wraps">{line}</p>{/if}
{:else}
  <p>Whoever added this game has not written its rules down. The screen says what you can do.</p>
{/each}
