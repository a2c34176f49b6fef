<!-- @component An invitation's link, and every way to pass it on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Address } from '#generated/protocol';
  import { api } from '../lib/api';
  import { copyText, textMessageLink } from '../lib/invite';
  import { notice } from '../lib/notice.svelte';
  import Icon from '../parts/Icon.svelte';
  import Qr from '../parts/Qr.svelte';

  const { path, greeting, children }: { path: string; greeting: string; children: Snippet } =
    $props();

  let address = $state.raw<Address | null>(null);
  let linkText = $state<HTMLElement>();
  let copied = $state('');

  api.address().then(
    (found) => (address = found),
    () => (address = { origin: null, shared: true }),
  );

  const link = $derived(`${address?.origin ?? location.origin}${path}`);

  function share(): void {
    // Closing the share sheet also rejects.
    navigator.share({ text: greeting, url: link }).catch(() => undefined);
  }

  async function copy(): Promise<void> {
    if (linkText && (await copyText(linkText))) copied = link;
    else notice.show('This browser cannot copy for you. The link is selected, ready to copy.');
  }
</script>

<section class={['paper stack', { pending: !address }]} aria-label="Invitation">
  <div class="row">
    <div class="grow">{@render children()}</div>
    <div class="needs-address"><Qr text={link} /></div>
  </div>
  <small class="link wraps needs-address" bind:this={linkText}>{link}</small>
  {#if address && !address.shared}
    <small>This server listens only on this computer, so phones cannot open the link.</small>
  {/if}
  <div class="row needs-address">
    {#if 'share' in navigator}
      <button class="button grow" onclick={share}><Icon name="share" size={18} />Share</button>
    {:else}
      <button class="button grow" onclick={copy}>
        <Icon name={copied === link ? 'tick' : 'copy'} size={18} />{copied === link
          ? 'Copied'
          : 'Copy link'}
      </button>
    {/if}
    <a class="button grow" href={textMessageLink(`${greeting} ${link}`, navigator.userAgent)}>
      <Icon name="chat" size={18} />Text
    </a>
  </div>
</section>

<style>
  section {
    gap: 8px;
  }

  .link {
    cursor: text;
    -webkit-user-select: all;
    user-select: all;
  }

  /* Until the server says where phones can reach it, the link could be a useless one. */
  .pending .needs-address {
    visibility: hidden;
  }
</style>
