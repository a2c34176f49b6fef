<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, about, children }: { title: string; about: string; children: Snippet } = $props();
</script>

<section class="paper stack" aria-label={title}>
  <div>
    <h2>{title}</h2>
    <small>{about}</small>
  </div>
  {@render children()}
</section>

<style>
  h2 {
    margin-bottom: 4px;
  }
</style>
