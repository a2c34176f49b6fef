<!-- @component Shows a page once what it needs has come, or says why that did not. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { Refused, UNREACHABLE } from '../net/refusals';
  import { profile } from '../net/profile.svelte';
  import DeadEnd from './DeadEnd.svelte';

  const { wanted, children }: { wanted: Promise<T>; children: Snippet<[T]> } = $props();
</script>

{#await Promise.all([wanted, profile.refresh()]) then [value]}
  {@render children(value)}
{:catch error}
  <DeadEnd reason={error instanceof Refused ? error : UNREACHABLE} />
{/await}
