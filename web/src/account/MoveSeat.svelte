<!-- @component Carries my seat to where this phone does better: its real browser, or the HTTPS link. -->
<script lang="ts">
  import { IS_IN_APP } from '../lib/browsers';
  import { inRealBrowser } from '../lib/real-browser';
  import { accountApi } from '../net/account';
  import { Reach } from '../net/address.svelte';
  import { Fetched } from '../net/fetched.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';

  const { code, onclose }: { code: string; onclose: () => void } = $props();

  const [transfer, reach] = [new Fetched(accountApi.offerTransfer), new Reach()];
  const path = $derived(`/carry/${transfer.value?.secret}/${code}`);
</script>

<Sheet title={IS_IN_APP ? 'Go on in your browser' : 'Go on at the secure link'} {onclose}>
  {#if transfer.failure}
    <p role="alert">{transfer.failure}</p>
    <button class="button" onclick={() => transfer.refresh()}>Try again</button>
  {:else if transfer.value && reach.address && IS_IN_APP}
    <p>This app’s own browser may forget you, and may have no microphone. Your seat comes along.</p>
    <a class="button go" href={inRealBrowser(reach.link(path), navigator.userAgent)}>
      Open my browser
    </a>
    <ShareLink {path} label="your own link">
      <h3>If nothing happens</h3>
      <small>Copy this link into Safari or Chrome. Keep it to yourself.</small>
    </ShareLink>
  {:else if transfer.value && reach.address}
    <p>Voice works there, and your seat comes along.</p>
    <a class="button go" href={reach.link(path)}>Go there</a>
  {/if}
</Sheet>
