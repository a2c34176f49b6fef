<!-- @component Makes a link that signs another browser in as me, and opens the table with this `code`. -->
<script lang="ts">
  import { count } from '../lib/words';
  import { accountApi } from '../net/account';
  import { Fetched } from '../net/fetched.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { code, onclose }: { code?: string; onclose: () => void } = $props();

  const transfer = new Fetched(accountApi.offerTransfer);
</script>

<Sheet title={code ? 'Carry my seat' : 'Add a device'} {onclose}>
  {#if transfer.value}
    <ShareLink path="/carry/{transfer.value.secret}{code ? `/${code}` : ''}" label="your own link">
      <h3>Open this on the other device</h3>
      <small>It works once, for {count(Math.round(transfer.value.seconds / 60), 'minute')}.</small>
    </ShareLink>
    <p>Keep it to yourself. Whoever opens it becomes you, at all your tables and teams.</p>
  {:else if transfer.failure}
    <p role="alert">{transfer.failure}</p>
  {/if}
  <button class="button" onclick={() => transfer.refresh()}>Make a new link</button>
</Sheet>

<style>
  p {
    padding: 0 4px;
  }
</style>
