<!-- @component Something that the host should know before they go on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p class="row well wraps" role="note">
  <Icon name="warn" size={18} /><small class="grow">{@render children()}</small>
</p>

<style>
  p {
    padding: 8px 12px;
  }
</style>
