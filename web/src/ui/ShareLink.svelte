<!-- @component An invitation's link, and every way to pass it on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { copyText, textMessageLink } from '../lib/invite';
  import { notice } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { Reach } from '../net/address.svelte';
  import { profile } from '../net/profile.svelte';
  import Icon from './Icon.svelte';
  import Qr from './Qr.svelte';

  interface Props {
    path: string;
    /** Left out for a link that is not for sending to anyone. */
    greeting?: string;
    /** What the link is, if not an invitation. */
    label?: string;
    children: Snippet;
  }

  const { path, greeting, label, children }: Props = $props();

  const reach = new Reach();
  const { address } = $derived(reach);
  let linkText = $state<HTMLElement>();
  let copied = $state('');

  const link = $derived(reach.link(path));
  const isLocalInvitation = $derived(!label && address?.may_change && link.startsWith('http:'));

  function share(): void {
    // Closing the share sheet also rejects.
    navigator.share({ text: greeting, url: link }).catch(() => undefined);
  }

  async function copy(): Promise<void> {
    if (linkText && (await copyText(linkText))) copied = link;
    else notice.show('This browser cannot copy for you. The link is selected, ready to copy.');
  }
</script>

<section class={['paper stack', { pending: !address }]} aria-label={label ?? 'Invitation'}>
  <div class="row">
    <div class="grow">{@render children()}</div>
    <div class="needs-address"><Qr text={link} {label} /></div>
  </div>
  <small class="link wraps needs-address" bind:this={linkText}>{link}</small>
  {#if address && !address.shared}
    <small>
      Phones cannot open this link. Open Parlor by this computer’s address on your network, or start
      it with --public-url.
    </small>
  {/if}
  <div class="row needs-address">
    {#if greeting && 'share' in navigator}
      <button class="button grow" onclick={share}><Icon name="share" size={18} />Share</button>
    {:else}
      <button class="button grow" onclick={copy}>
        <Icon name={copied === link ? 'tick' : 'copy'} size={18} />{copied === link
          ? 'Copied'
          : 'Copy link'}
      </button>
    {/if}
    {#if greeting}<a
        class="button grow"
        href={textMessageLink(`${greeting} ${link}`, navigator.userAgent)}
      >
        <Icon name="chat" size={18} />Text
      </a>{/if}
  </div>
  {#if isLocalInvitation && profile.isOperator}
    <button class="aside" onclick={() => route.go('/operator')}>Invite someone far away</button>
  {/if}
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
