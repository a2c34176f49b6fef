<!-- @component A link that signs a phone in as someone whom I have added. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { companionApi } from '../net/account';
  import { Fetched } from '../net/fetched.svelte';
  import ShareLink from '../ui/ShareLink.svelte';

  const { code, key }: { code: string; key: number } = $props();

  // Each new link ends the one before, so news from the table must not make another.
  const link = new Fetched(() => untrack(() => companionApi.link(code, key)));
</script>

{#if link.value}
  <ShareLink path="/carry/{link.value.secret}/{code}" label="their link">
    <h3>Open this on their phone</h3>
    <small>It works once.</small>
  </ShareLink>
  <p>Their seat, standings and history go with them, even in the middle of a match.</p>
{:else if link.failure}
  <p role="alert">{link.failure}</p>
  <button class="button" onclick={() => link.refresh()}>Try again</button>
{/if}
